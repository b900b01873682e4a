import { fireEvent, render, screen } from '@testing-library/react';
import { beeps, desktop, SnakeGame } from 'react-snake-kit';
import { describe, expect, it, vi } from 'vitest';
import { feast } from '../support/boards';
import { click, press, renderGame, status, wait } from './player';

describe('gamepads', () => {
  const connect = (getGamepads) => {
    vi.stubGlobal('navigator', { getGamepads });
    fireEvent(window, new Event('gamepadconnected'));
  };
  const newPad = () => ({
    axes: [0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  });
  const hold = (pad, index) => {
    pad.buttons[index].pressed = true;
    wait(48);
    pad.buttons[index].pressed = false;
    wait(16);
  };

  it('steers by cross and stick, and toggles once for a held button', () => {
    const { game } = renderGame({}, { autoFocus: false });
    const pad = newPad();
    connect(() => [null, pad]);
    hold(pad, 9);
    hold(pad, 12);
    wait(100);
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

describe('sound', () => {
  it('starts inside a gesture, sounds a meal, and is silent when muted or gone', () => {
    const contexts = [];
    let notes = 0;
    const node = () => ({
      connect() {},
      stop() {},
      start: () => notes++,
      frequency: {},
      gain: { setValueAtTime() {}, exponentialRampToValueAtTime() {} },
    });
    vi.stubGlobal(
      'AudioContext',
      class {
        currentTime = 0;
        createOscillator = node;
        createGain = node;
        close = vi.fn();
        constructor() {
          contexts.push(this);
        }
      },
    );
    const { dispatch, unmount } = renderGame({ position: feast(9) }, { sound: beeps });
    dispatch('start');
    wait(150);
    expect(contexts).toHaveLength(0);
    press('d');
    wait(150);
    expect([contexts.length, notes]).toEqual([1, 2]);
    click('Mute');
    wait(150);
    expect([notes, screen.getByRole('button', { name: 'Mute' }).ariaPressed]).toEqual([2, 'true']);
    click('Mute');
    press('d');
    wait(150);
    unmount();
    expect([notes, contexts.map(({ close }) => close.mock.calls.length)]).toEqual([4, [1, 1]]);
  });
});
