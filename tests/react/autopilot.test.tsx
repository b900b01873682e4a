import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { desktop, restoreRound, saveRound, SnakeGame } from 'react-snake-kit';
import { createAutopilot, verifyReplay } from 'react-snake-kit/engine';
import { expect, it, vi } from 'vitest';
import {
  board,
  click,
  errorsOf,
  facingWall,
  part,
  press,
  renderGame,
  setHidden,
  status,
  wait,
} from './player';

const small = { rules: { width: 4, height: 4 } };

it('plays round after round, unheard and unrecorded', () => {
  const callback = vi.fn();
  const { store } = renderGame(small, {
    autopilot: createAutopilot,
    onStart: callback,
    onEat: callback,
    onGameOver: callback,
    onStatusChange: callback,
  });
  let wins = 0;
  store.subscribe(
    ({ game }, before) => (wins += Number(game.status === 'won' && before.game.status !== 'won')),
  );
  for (let i = 0; i < 60; i++) {
    wait(500);
    expect(screen.getByRole('status')).toBeEmptyDOMElement();
  }
  expect(wins).toBeGreaterThan(1);
  expect([callback.mock.calls, part('best').textContent, localStorage.length]).toEqual([
    [],
    '0',
    0,
  ]);
});

it.each([
  ['a key', () => press('ArrowUp')],
  ['a click', () => fireEvent.click(board())],
])('gives the visitor a fresh round on %s, for good', (_, join) => {
  const [onStatusChange, onGameOver] = [vi.fn(), vi.fn()];
  const { game } = renderGame({}, { autopilot: createAutopilot, onStatusChange, onGameOver });
  wait(9000);
  join();
  expect(game()).toMatchObject({ status: 'running', steps: 0, score: 0 });
  wait(60_000);
  expect(onStatusChange.mock.calls.map(([{ status }]) => status)).toEqual(['running', 'over']);
  expect(verifyReplay(onGameOver.mock.calls[0][0].replay).steps).toBe(game().steps);
});

it('rests while hidden or held, and stays paused when the visitor pauses it', () => {
  const { setProps } = renderGame({}, { autopilot: createAutopilot, autoFocus: false });
  const after = (change) => (change(), [status(), vi.getTimerCount()].join());
  const changes = [
    () => setHidden(true),
    () => setHidden(false),
    () => setProps({ paused: true }),
    () => setProps({ paused: false }),
    () => click('Pause'),
    () => setHidden(true),
    () => setHidden(false),
    () => click('Pause'),
  ];
  expect(changes.map(after)).toEqual([
    'paused,0',
    'running,1',
    'paused,0',
    'running,1',
    'paused,0',
    'paused,0',
    'paused,0',
    'running,1',
  ]);
});

it("takes a host's own bot, written inline, and hands back when the prop goes", () => {
  const element = (props) => (
    <StrictMode>
      <SnakeGame {...props} />
    </StrictMode>
  );
  const { rerender } = render(element({ autopilot: () => () => 'up' }));
  wait(1500);
  rerender(element({ autopilot: () => () => 'up' }));
  wait(150);
  expect(status()).toBe('over');
  wait(1500);
  expect(status()).toBe('running');
  rerender(element({}));
  expect([status(), vi.getTimerCount()]).toEqual(['ready', 0]);
});

it('moves once a tick when turns are steps, and gives up when boxed in at peace', () => {
  const { game, unmount } = renderGame({ preset: desktop }, { autopilot: createAutopilot });
  wait(600 * 40);
  expect(game()).toMatchObject({ status: 'running', steps: 40 });
  unmount();
  renderGame({ rules: { ...small.rules, peaceful: true } }, { autopilot: () => () => 'right' });
  wait(300);
  expect(status()).toBe('over');
});

it('says that a bot is playing, and has a button to join in', () => {
  const { store } = renderGame({}, { autopilot: createAutopilot });
  expect(part('overlay')).toHaveTextContent('A bot is playing. Join in!');
  click('Start');
  expect([status(), store.getState().demo, part('overlay')]).toEqual(['running', null, null]);
});

it.each([
  ['after a round', () => wait(150), () => {}],
  ['in a round, once that has ended', () => {}, () => wait(150 + 1500)],
  ['in a round, once that is restarted', () => {}, () => (press('r'), wait(1500))],
])('plays when it is turned on %s', (_, before, after) => {
  const onGameOver = vi.fn();
  const { setProps } = renderGame({ position: facingWall(0) }, { onGameOver });
  press('d');
  before();
  setProps({ autopilot: createAutopilot });
  after();
  expect([status(), part('overlay').dataset.scene]).toEqual(['running', 'demo']);
});

it.each([() => click('Pause'), () => press('p')])('pauses between rounds too (%#)', (pause) => {
  renderGame({ position: facingWall(0) }, { autopilot: () => () => 'right' });
  wait(500);
  expect(status()).toBe('over');
  pause();
  wait(9000);
  expect(status()).toBe('paused');
  pause();
  expect(status()).toBe('running');
});

it('makes a new bot for new rules', () => {
  const autopilot = vi.fn(createAutopilot);
  const { rerender } = render(<SnakeGame autopilot={autopilot} />);
  rerender(<SnakeGame autopilot={autopilot} rules={{ width: 8 }} />);
  expect([status(), autopilot.mock.calls.length]).toEqual(['running', 2]);
});

it('leaves for good when a saved round is restored', () => {
  const saved = renderGame({ position: facingWall(0) });
  press('d');
  const text = saveRound(saved.store);
  saved.unmount();
  const { store } = renderGame({ position: facingWall(0) }, { autopilot: createAutopilot });
  act(() => void restoreRound(store, text));
  press('d');
  wait(9000);
  expect(part('overlay')).toHaveTextContent('You hit a wall');
});

it('goes straight on for a bot that returns nothing', () => {
  const { game } = renderGame({}, { autopilot: () => () => {} });
  wait(450);
  expect(game()).toMatchObject({ status: 'running', steps: 3 });
});

it('reports a bad move once, and leaves the game to the visitor', () => {
  renderGame({}, { autopilot: () => () => 'north' });
  const errors = [1, 2, 3].flatMap(() => errorsOf(() => vi.advanceTimersByTime(2000)));
  expect(errors).toEqual([expect.stringMatching(/autopilot's move.*north/)]);
  expect([status(), part('overlay').dataset.scene]).toEqual(['ready', 'ready']);
});
