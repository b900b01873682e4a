import { act, fireEvent, render, screen } from '@testing-library/react';
import {
  Board,
  Controls,
  createGameStore,
  DirectionPad,
  Instructions,
  Overlay,
  ScorePanel,
  Settings,
  SnakeGame,
  SnakeProvider,
  useSnakeGame,
} from 'react-snake-kit';
import { createRef } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { feast } from '../support/boards';
import { board, click, LEAD_IN, part, press, renderGame, status, wait } from './player';

const foodPlaces = () =>
  [...document.querySelectorAll('[data-part=food]')].map(({ style }) => style.gridArea).join();

it('plays a whole round by keyboard, and another', () => {
  const calls = [];
  const log = (name) => (game) => calls.push(`${name} ${game.status ?? game.cause} ${game.score}`);
  render(
    <SnakeGame
      position={feast(2, 3)}
      seed={1}
      onStart={log('start')}
      onEat={log('eat')}
      onGameOver={log('end')}
      onStatusChange={log('status')}
    />,
  );

  fireEvent.click(board());
  expect(board()).toHaveFocus();
  wait(LEAD_IN + 150);
  expect(part('score')).toHaveTextContent('2');
  press('p');
  expect(screen.getByText('Paused')).toBeVisible();
  wait(5000);
  press(' ');
  press('w');
  wait(150);

  expect(screen.getByText('You hit a wall')).toBeVisible();
  expect(screen.getByText('New record!')).toBeVisible();
  expect(calls).toEqual([
    'status running 0',
    'start running 0',
    'eat running 1',
    'eat running 2',
    'status paused 2',
    'status running 2',
    'status over 2',
    'end wall 2',
  ]);

  fireEvent.click(board());
  expect(status()).toBe('over');
  click('Play again');
  expect([status(), part('score').textContent, part('best').textContent]).toEqual([
    'running',
    '0',
    '2',
  ]);
  press('r');
  expect(status()).toBe('ready');
});

it('tells of a win', () => {
  const onGameOver = vi.fn();
  renderGame(
    { rules: { maze: ['....', '####', '####', '####'] }, position: feast(1, 3) },
    { onGameOver },
  );
  press('ArrowRight');
  wait(150);
  expect(screen.getByText('You win!')).toBeVisible();
  expect(onGameOver.mock.calls).toEqual([
    [{ score: 1, cause: null, won: true, replay: expect.any(String), length: 4, elapsedMs: 150 }],
  ]);
});

it('has buttons that start, pause, resume and restart', () => {
  render(<SnakeGame />);
  const after = (name) => (click(name), status());
  expect(['Pause', 'Start', 'Pause', 'Resume', 'Restart'].map(after)).toEqual([
    'ready',
    'running',
    'paused',
    'running',
    'ready',
  ]);
});

it('says start, score, level, pause and end in one live region, and no ticks', () => {
  renderGame({ position: feast(2), rules: { levels: { every: 2, tickFactor: 1, minTickMs: 10 } } });
  const said = [];
  for (const act of [
    () => press('d'),
    () => wait(150),
    () => wait(150),
    () => wait(150),
    () => press('p'),
    () => (press('p'), press('w'), wait(150)),
  ]) {
    act();
    said.push(screen.getByRole('status').textContent);
  }
  expect(said).toEqual([
    'Playing, Score: 0',
    'Score: 1',
    'Score: 2, Level: 2',
    'Score: 2, Level: 2',
    'Paused, Score: 2, Level: 2, New record!',
    'Game over, You hit a wall, Score: 2, Level: 2, New record!',
  ]);
  expect(board()).toHaveAccessibleName('Snake board');
  expect(board()).toHaveAccessibleDescription(/^Eat food to score/);
});

describe('props', () => {
  it('starts a new game on a change of value, and not on an equal object', () => {
    const { rerender } = render(<SnakeGame rules={{ height: 9, width: 30 }} />);
    click('Start');
    rerender(
      <SnakeGame
        rules={{ width: 30, height: 9 }}
        theme="dark"
        smooth={false}
        messages={{ score: 'Points', best: undefined }}
      />,
    );
    expect([status(), part('panel').textContent]).toEqual(['running', 'Points0Best0']);
    rerender(<SnakeGame rules={{ width: 31 }} />);
    expect(status()).toBe('ready');
  });

  it.each([
    [5, 1],
    [undefined, 4],
  ])('with seed %s, two mounts of two rounds give %i different games', (seed, count) => {
    const seen = new Set();
    for (let i = 0; i < 2; i++) {
      const { unmount } = render(<SnakeGame seed={seed} rules={{ foodCount: 6 }} />);
      seen.add(foodPlaces());
      click('Restart');
      seen.add(foodPlaces());
      unmount();
    }
    expect(seen.size).toBe(count);
  });

  it('forgets a prop that is taken away', () => {
    const onStart = vi.fn();
    const { rerender } = render(<SnakeGame onStart={onStart} keyboard="page" />);
    rerender(<SnakeGame />);
    expect(press('w')).toBe(false);
    click('Start');
    expect(onStart).not.toHaveBeenCalled();
  });

  it('shuffles a store that is never mounted', () => {
    expect(createGameStore().getState().game.seed).not.toBe(createGameStore().getState().game.seed);
  });

  it('passes ref, className, style and div props to the root', () => {
    const ref = createRef();
    render(<SnakeGame ref={ref} className="mine" style={{ margin: 3 }} id="snake" />);
    expect(ref.current).toBe(part('game'));
    expect(ref.current).toHaveClass('mine');
    expect([ref.current.id, ref.current.style.margin]).toEqual(['snake', '3px']);
    act(() => ref.current.focus());
    expect(board()).toHaveFocus();
  });

  it('throws bad rules, at mount and later', () => {
    console.error.mockImplementation(() => {});
    expect(() => render(<SnakeGame rules={{ width: 0 }} />)).toThrow(/rules.width/);
    const { rerender } = render(<SnakeGame />);
    expect(() => rerender(<SnakeGame rules={{ tickMs: 1 }} />)).toThrow(/rules.tickMs/);
  });

  it('takes other food, another overlay and no panel or instructions', () => {
    render(<SnakeGame food="🍕" overlay={<p>Mine</p>} panel={null} instructions={null} />);
    expect(part('food')).toHaveTextContent('🍕');
    expect(board()).toContainElement(screen.getByText('Mine'));
    expect(['overlay', 'panel', 'instructions'].map((name) => part(name))).toEqual([
      null,
      null,
      null,
    ]);
  });
});

describe('own layout', () => {
  const Steps = () => <output aria-label="Steps">{useSnakeGame(({ game }) => game.steps)}</output>;

  it('behaves the same', () => {
    render(
      <SnakeProvider>
        <Board />
        <Steps />
      </SnakeProvider>,
    );
    fireEvent.click(board());
    wait(LEAD_IN + 300);
    press(' ');
    expect([status(), screen.getByLabelText('Steps').textContent]).toEqual(['paused', '3']);
  });

  it.each(
    Object.entries({
      Board,
      Controls,
      DirectionPad,
      Instructions,
      Overlay,
      ScorePanel,
      Settings,
      useSnakeGame: Steps,
    }),
  )('names %s outside a provider', (name, Part) => {
    console.error.mockImplementation(() => {});
    expect(() => render(<Part />)).toThrow(new RegExp(`${name}.* inside <SnakeProvider>`));
  });
});
