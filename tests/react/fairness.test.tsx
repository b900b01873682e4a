// Nobody loses a round, or its result, by accident.
import { fireEvent, render, screen } from '@testing-library/react';
import { StrictMode, useEffect } from 'react';
import { arcade, beeps, desktop, SnakeGame, terminal, useSnakeGame } from 'react-snake-kit';
import { createAutopilot } from 'react-snake-kit/engine';
import { describe, expect, it, vi } from 'vitest';
import {
  board,
  click,
  connect,
  facingWall,
  focus,
  hold,
  LEAD_IN,
  memoryStorage,
  newPad,
  part,
  point,
  press,
  renderGame,
  said,
  status,
  wait,
} from './player';

it.each([
  ['a key', () => press('ArrowUp')],
  ['the pad', () => fireEvent.click(screen.getByLabelText('Up'))],
])('resumes and turns on %s, one cell from a wall', (_, steerUp) => {
  const { game } = renderGame({ position: facingWall(0) });
  press('d');
  press('p');
  steerUp();
  wait(150);
  expect(game()).toMatchObject({ status: 'running', head: { x: 19, y: 9 } });
});

describe('the lead-in', () => {
  it.each([
    ['Space', () => press(' ')],
    ['a click', () => fireEvent.click(board())],
    ['Start', () => click('Start')],
    ['a resume by key', () => ['d', 'p', 'p'].forEach((key) => press(key))],
    ['Resume', () => (press('d'), press('p'), click('Resume'))],
    ['a resume by the way back', () => ['d', 'p', 'a'].forEach((key) => press(key))],
    ['Play again', () => (press('d'), wait(9000), click('Play again'))],
    ['taking over from a bot', () => press(' '), { autopilot: createAutopilot }],
  ])('follows %s, shows, and takes no time of the round', (_, start, props) => {
    const { game } = renderGame({}, props);
    start();
    wait(LEAD_IN - 1);
    expect(game()).toMatchObject({ status: 'running', steps: 0 });
    expect(part('leadIn')).toHaveTextContent('Get ready');
    wait(1 + 150);
    expect([game().steps, game().elapsedMs, part('leadIn')]).toEqual([2, 300, null]);
  });

  it.each(['ArrowUp', 'ArrowRight'])('is cut short by %s', (key) => {
    const { game } = renderGame();
    press(' ');
    wait(300);
    press(key);
    wait(149);
    expect(game().steps).toBe(0);
    wait(1);
    expect(game().steps).toBe(1);
  });

  it('is not cut short by a key that was held, or by a change of speed', () => {
    const { game } = renderGame({ rules: terminal.rules });
    press(' ');
    press('ArrowUp', { repeat: true });
    press('+');
    wait(LEAD_IN - 1);
    expect(game().steps).toBe(0);
  });

  it("follows a command from a child's first effect, under StrictMode", () => {
    function Starter() {
      const send = useSnakeGame((state) => state.send);
      useEffect(() => void send('start'), [send]);
      return null;
    }
    render(
      <StrictMode>
        <SnakeGame>
          <Starter />
        </SnakeGame>
      </StrictMode>,
    );
    wait(LEAD_IN - 1);
    expect(part('leadIn')).not.toBeNull();
  });

  it('does not follow dispatch, and is not there with clock="manual"', () => {
    const { game, dispatch, setProps } = renderGame();
    dispatch('start');
    wait(150);
    dispatch('pause');
    setProps({ clock: 'manual' });
    press(' ');
    expect(part('leadIn')).toBeNull();
    dispatch('tick');
    expect(game().steps).toBe(2);
  });
});

describe('a result', () => {
  it.each([
    [' ', undefined],
    ['Enter', undefined],
    ['r', undefined],
    ['r', desktop],
    ['y', terminal],
    ['n', terminal],
    [' ', arcade],
  ])('is safe from "%s" for half a second (%#)', (key, preset) => {
    const { dispatch } = renderGame({ preset, rules: { width: 20 }, position: facingWall(0) });
    dispatch('start');
    dispatch('tick');
    wait(499);
    expect([press(key), status()]).toEqual([true, 'over']);
    wait(1);
    press(key);
    expect(status()).not.toBe('over');
  });

  it('needs no guard with clock="manual"', () => {
    const { dispatch } = renderGame({ position: facingWall(0) }, { clock: 'manual' });
    ['start', 'tick'].forEach(dispatch);
    expect([status(), press(' '), status()]).toEqual(['over', true, 'running']);
  });

  it('is safe from a gamepad, but not from a click on its button', () => {
    const pad = newPad();
    connect(() => [pad]);
    renderGame({ position: facingWall(0) });
    press('d');
    wait(150);
    [0, 8, 9].forEach((button) => hold(pad, button));
    expect(status()).toBe('over');
    click('Play again');
    expect(status()).toBe('running');
  });
});

it('quits a peaceful round that is boxed in, says why, and guards that too', () => {
  const onGameOver = vi.fn();
  const snake = [1, 0].map((x) => ({ x, y: 0 }));
  renderGame(
    {
      rules: { peaceful: true, maze: ['...#', '.###', '....', '....'] },
      position: { snake, direction: 'right', food: [{ x: 3, y: 3 }] },
    },
    { onGameOver },
  );
  press('d');
  wait(300);
  press(' ');
  expect(part('overlay')).toHaveTextContent('You are boxed in');
  expect(said()).toContain('You are boxed in');
  expect(onGameOver.mock.calls).toMatchObject([[{ cause: 'quit' }]]);
});

it('lets a peaceful snake wait at a wall', () => {
  renderGame({ rules: { peaceful: true }, position: facingWall(0) });
  press('d');
  wait(3000);
  expect(status()).toBe('running');
});

it.each(['Mute', 'Faster', 'Slower'])('pauses on Space after a pointer has used %s', (name) => {
  renderGame({ rules: terminal.rules }, { sound: beeps, storage: memoryStorage() });
  press(' ');
  point(name);
  expect([status(), press(' '), status()]).toEqual(['running', true, 'paused']);
});

describe('when keys cannot steer', () => {
  it.each([
    ['a field', () => focus(screen.getByRole('textbox')), 'paused'],
    ['a frame or the address bar', () => fireEvent.blur(window), 'paused'],
    ['another game', () => focus(screen.getAllByRole('application')[1]), 'paused'],
    ["a dialog's button", () => focus(screen.getByText('OK')), 'paused'],
    ["a host's button", () => focus(screen.getByText('Host')), 'running'],
  ])('with keyboard="page", pauses only if it must: focus in %s', (_, move, expected) => {
    render(
      <>
        <SnakeGame keyboard="page" />
        <SnakeGame />
        <input />
        <button>Host</button>
        <div role="dialog">
          <button>OK</button>
        </div>
      </>,
    );
    press('w');
    move();
    expect(status()).toBe(expected);
  });

  it('pauses for a field inside the game', () => {
    renderGame({}, { children: <input /> });
    press('w');
    focus(screen.getByRole('textbox'));
    expect(status()).toBe('paused');
  });

  it('pauses for the help, which play closes again', () => {
    renderGame();
    press('w');
    fireEvent.click(screen.getByLabelText('How to play'), { detail: 1 });
    const details = part('instructions').querySelector('details');
    expect([status(), details.open]).toEqual(['paused', true]);
    press(' ');
    expect([status(), details.open]).toEqual(['running', false]);
  });
});

describe("a host's overlay", () => {
  it('keeps clicks on its content, and its bare ground starts the round', () => {
    const overlay = (
      <div data-testid="ground">
        <label>
          <input type="checkbox" /> Agree
        </label>
        <code>SAVE20</code>
        <img alt="Logo" />
      </div>
    );
    renderGame({}, { overlay });
    for (const content of ['Agree', 'SAVE20']) fireEvent.click(screen.getByText(content));
    fireEvent.click(screen.getByAltText('Logo'));
    expect([status(), screen.getByRole('checkbox').checked]).toEqual(['ready', true]);
    fireEvent.click(screen.getByTestId('ground'));
    expect(status()).toBe('running');
  });

  it('hands the focus from its field to the board when the round starts', () => {
    const { dispatch } = renderGame({}, { overlay: <input /> });
    focus(screen.getByRole('textbox'));
    dispatch('start');
    expect([status(), document.activeElement]).toEqual(['running', board()]);
  });
});
