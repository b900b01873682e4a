import { fireEvent, render, screen } from '@testing-library/react';
import { desktop, SnakeGame } from 'react-snake-kit';
import { describe, expect, it, vi } from 'vitest';
import {
  board,
  connect,
  focus,
  hold,
  newPad,
  part,
  press,
  renderGame,
  status,
  wait,
} from './player';

describe('gamepads', () => {
  it('steers by cross and stick, and toggles once for a held button', () => {
    const { game } = renderGame({}, { autoFocus: false });
    const pad = newPad();
    connect(() => [null, pad]);
    hold(pad, 9);
    hold(pad, 12);
    wait(150);
    expect(game().direction).toBe('up');
    pad.axes = [-0.9, 0.2];
    wait(200);
    hold(pad, 9);
    expect(game()).toMatchObject({ direction: 'left', status: 'paused' });
  });

  it('polls only while a pad is connected, and steers one game', () => {
    const { unmount } = render(
      <>
        <SnakeGame clock="manual" />
        <SnakeGame clock="manual" />
      </>,
    );
    let pads = [newPad()];
    expect(vi.getTimerCount()).toBe(0);
    connect(() => pads);
    hold(pads[0], 0);
    expect(screen.getAllByRole('status').map(({ textContent }) => textContent)).toEqual([
      'Playing, Score: 0',
      '',
    ]);
    pads = [null];
    wait(32);
    expect(vi.getTimerCount()).toBe(0);
    connect(() => [newPad()]);
    unmount();
    expect(vi.getTimerCount()).toBe(0);
  });

  it.each([
    ['a button', (pad) => (pad.buttons[0].pressed = true)],
    ['the cross', (pad) => (pad.buttons[12].pressed = true)],
    ['a stick', (pad) => (pad.axes = [1, 0])],
    ['an axis at −1', (pad) => Object.assign(pad, { mapping: '', axes: [0, -1, -1] })],
  ])('takes %s that is held at mount, or on connecting, for no press', (_, holdDown) => {
    const pads = [newPad()];
    holdDown(pads[0]);
    connect(() => pads);
    renderGame();
    wait(100);
    pads.push(structuredClone(pads[0]));
    wait(100);
    expect(status()).toBe('ready');
    hold(pads[1], 15);
    hold(pads[1], 9);
    expect(status()).not.toBe('ready');
  });

  it.each([
    ['a closed dialog', (game) => <dialog>{game}</dialog>],
    ['a hidden parent', (game) => <div hidden>{game}</div>],
    ['an inert parent', (game) => <div inert>{game}</div>],
    ['an invisible parent', (game) => <div style={{ visibility: 'hidden' }}>{game}</div>],
  ])('gives no press and no key to a game in %s, but to the next', (_, wrap) => {
    const pad = newPad();
    connect(() => [pad]);
    render(wrap(<SnakeGame keyboard="page" />));
    hold(pad, 0);
    expect([press('ArrowDown'), status()]).toEqual([false, 'ready']);
    const { game } = renderGame({}, { autoFocus: false });
    hold(pad, 0);
    expect([status(), game().status]).toEqual(['ready', 'running']);
  });

  it('pauses a round that never had the focus when a dialog opens over it', () => {
    const pad = newPad();
    connect(() => [pad]);
    renderGame({}, { autoFocus: false });
    hold(pad, 0);
    render(
      <dialog open>
        <button>OK</button>
      </dialog>,
    );
    focus(screen.getByText('OK'));
    hold(pad, 0);
    expect(status()).toBe('paused');
  });

  it('gives the help for the device that was last used', () => {
    const pad = newPad();
    connect(() => [pad]);
    renderGame();
    const help = () => part('instructions').textContent;
    hold(pad, 0);
    expect(help()).toMatch(/^Steer with the stick/);
    fireEvent.pointerDown(board(), { pointerType: 'touch' });
    expect(help()).toMatch(/^Swipe(?!.*↑)/);
    press('w');
    expect(help()).toMatch(/^Steer↑(?!.*Swipe)/);
  });

  it.each([
    undefined,
    () => {
      throw new Error('denied');
    },
  ])('plays on when getGamepads is %s', (getGamepads) => {
    renderGame();
    connect(getGamepads);
    press('w');
    expect(status()).toBe('running');
  });
});

it('turns once for a press of the direction pad, by finger or by key', () => {
  const { game } = renderGame({ preset: desktop });
  const down = screen.getByLabelText('Down');
  fireEvent.pointerDown(down);
  fireEvent.click(down, { detail: 1 });
  fireEvent.click(screen.getByLabelText('Left'));
  expect(game().head).toEqual({ x: 9, y: 11 });
});

describe('swipes', () => {
  const pointer = (type, pointerId, clientX, clientY, more) =>
    fireEvent[type](board(), { pointerId, clientX, clientY, pointerType: 'touch', ...more });

  it('follows each pointer to its own end', () => {
    const { game } = renderGame();
    press('d');
    pointer('pointerDown', 1, 50, 50);
    pointer('pointerDown', 2, 150, 50);
    pointer('pointerUp', 1, 50, 50);
    pointer('pointerMove', 1, 50, 90);
    pointer('pointerMove', 2, 150, 10);
    pointer('pointerCancel', 2, 150, 10);
    pointer('pointerMove', 2, 90, 10);
    expect(game().turns).toEqual(['up']);
  });

  it('takes the wobble of a resting finger for no turn', () => {
    const { game } = renderGame();
    press('d');
    pointer('pointerDown', 1, 50, 50);
    pointer('pointerMove', 1, 52, 60);
    expect(game().turns).toEqual([]);
    pointer('pointerMove', 1, 52, 70);
    expect(game().turns).toEqual(['down']);
  });

  it('lets go of a mouse whose release was never heard', () => {
    const { game } = renderGame();
    press('d');
    pointer('pointerDown', 1, 50, 50, { pointerType: 'mouse', buttons: 2 });
    pointer('pointerMove', 1, 50, 10, { pointerType: 'mouse', buttons: 0 });
    expect(game().turns).toEqual([]);
  });
});
