import { act, fireEvent, render, screen } from '@testing-library/react';
import { Profiler } from 'react';
import {
  arcade,
  bricks,
  createGameStore,
  desktop,
  glyphs,
  Settings,
  SnakeGame,
  SnakeReplay,
  terminal,
  zhCN,
} from 'react-snake-kit';
import { createAutopilot, verifyReplay } from 'react-snake-kit/engine';
import * as kit from 'react-snake-kit/modes';
import { describe, expect, it, vi } from 'vitest';
import { feast, toAction } from '../support/boards';
import {
  errorsOf,
  facingWall,
  LEAD_IN,
  part,
  press,
  renderGame,
  said,
  status,
  wait,
} from './player';

const { defineMode, foodKinds, goal, inOrder, lives, portals, stages, swapEnds, timeLimit } = kit;

const EVERY_MODE = [
  ...`darkness foodKinds growingWalls lives lockedFood magnet mines movingFood portals powerUps
    rival stages statues swapEnds twoPlayers`
    .split(/\s+/)
    .map((id) => kit[id]()),
  goal({ score: 3 }),
  inOrder({ items: ['1', '2', '3', '4'] }),
  timeLimit({ seconds: 12 }),
];

describe.each([
  ['en', undefined],
  ['zh-CN', zhCN],
])('in %s', (lang, messages) => {
  it.each(EVERY_MODE)('$id has its help, figures, news and end', (mode) => {
    const texts = mode.definition.texts[lang];
    const pattern = (name) =>
      new RegExp(texts[name].replace(/[.?()]/g, '\\$&').replace(/\{\w+\}/g, '[^{]+'));
    const onGameOver = vi.fn();
    const { store, game, dispatch } = renderGame(
      { modes: [mode], rules: { width: 12, height: 12 } },
      { messages, clock: 'manual', injectStyles: false, onGameOver },
    );
    expect(part('instructions')).toHaveTextContent(pattern('help'));

    const bot = createAutopilot();
    const seen = new Set();
    dispatch('start');
    // The bot plays for a while, and then the snake runs straight on to its end.
    while (game().status === 'running') {
      const words = game().ticks < 150 ? [bot(game()), 'tick'] : ['tick'];
      act(() => words.map(toAction).forEach(store.getState().dispatch));
      for (const { type, name } of game().events)
        if (type === 'news' && game().status === 'running')
          expect(part('announcer')).toHaveTextContent(pattern(name));
      seen.add(part('panel').textContent).add(part('announcer').textContent);
    }

    const figures = mode.definition.figures?.({ game: game(), ...game().modes[0] }) ?? {};
    for (const [name, value] of Object.entries(figures).filter(([, value]) => value !== undefined))
      expect(part('panel')).toHaveTextContent(texts[name] + value);
    const reason = part('reason').textContent;
    expect(said()).toContain(reason);
    const ending = texts[game().cause ?? 'won'];
    if (ending) expect(reason).toContain(ending);
    const all = [...seen, part('game').textContent].join();
    expect(all).not.toMatch(messages ? /[a-z{]{2}/ : /undefined|NaN|\{/);
    const [{ replay, score }] = onGameOver.mock.lastCall;
    const rules = { width: 12, height: 12 };
    expect(verifyReplay(replay, { rules, modes: [mode] })).toMatchObject({ ok: true, score });
  });
});

it("takes a host's own texts for a mode", () => {
  const messages = { modes: { lives: { lives: 'Hearts', lifeLost: 'Ouch, {left} to go' } } };
  renderGame({ modes: [lives()], position: facingWall(0) }, { messages });
  press('d');
  wait(150);
  expect([part('panel').textContent, said()]).toEqual([
    'Score0Best0Hearts2',
    'Ouch, 2 to go, Score: 0',
  ]);
  press('p');
  expect(said()).toBe('Paused, Score: 0');
});

it.each([
  ['a life is lost', lives(), facingWall(0)],
  ['a stage is cleared', stages({ stages: [{ foods: 1 }, { foods: 9 }] }), feast(1, 3)],
  ['the ends swap', swapEnds(), { ...feast(1, 5), snake: feast(1, 5).snake.slice(0, 3) }],
])('gives time to react when %s, which adds none to the round', (_, mode, position) => {
  const { game } = renderGame({ modes: [mode], position });
  press('d');
  wait(150 + LEAD_IN - 1);
  expect(game()).toMatchObject({ status: 'running', ticks: 1, elapsedMs: 150 });
  expect(part('leadIn')).not.toBeNull();
  wait(1);
  expect(game()).toMatchObject({ ticks: 2, elapsedMs: 300 });
});

it.each([
  ['throws', () => JSON.parse('{')],
  [
    'writes off the board',
    (round) => round.place({ kind: 'x', effect: 'solid', cell: { x: -1, y: 0 } }),
  ],
  ['keeps what is not JSON', (round) => round.remember(() => {})],
])('stops the round with one error that names a mode whose hook %s', (_, fail) => {
  const faulty = defineMode({
    id: 'faulty',
    afterTick: (round) => round.game.ticks === 3 && fail(round),
  });
  const onGameOver = vi.fn();
  const { game } = renderGame({ modes: [faulty()] }, { onGameOver });
  press('d');
  const errors = [1, 2, 3].flatMap(() => errorsOf(() => vi.advanceTimersByTime(1000)));
  expect(errors).toEqual([expect.stringContaining('faulty')]);
  expect([status(), game().ticks, onGameOver.mock.calls.length]).toEqual(['over', 2, 1]);
  expect(part('card')).toHaveTextContent('Something went wrong');
});

it('plays on without the figures of a mode whose figures throw, and says so once', () => {
  console.error.mockImplementation(() => {});
  const { game } = renderGame({
    modes: [defineMode({ id: 'faulty', figures: () => JSON.parse('{') })()],
  });
  press('d');
  wait(450);
  expect([game().steps, console.error.mock.calls]).toEqual([
    3,
    [[expect.stringContaining('"faulty" failed in figures')]],
  ]);
});

it("tells a snake's pictures whose they are, in the bar too", () => {
  const pictures = { head: ({ player }) => `head${player}`, body: ({ player }) => `body${player}` };
  renderGame({ modes: [kit.rival()] }, { pictures });
  expect(part('panel')).toHaveTextContent(/head0.*head1/);
  expect(
    [...document.querySelectorAll('[data-part=body]')].map((body) => body.textContent),
  ).toEqual(['body0', 'body0', 'body1', 'body1']);
});

it('tells onEat what was eaten, where and for how much', () => {
  const onEat = vi.fn();
  renderGame(
    { modes: [foodKinds({ kinds: [{ id: 'pie', value: 7 }] })], position: feast(1) },
    { onEat },
  );
  press('d');
  wait(150);
  expect(onEat.mock.calls).toMatchObject([
    [{ score: 7 }, { kind: 'pie', points: 7, cell: { x: 1, y: 0 } }],
  ]);
});

it('plays a replay with its own options, and names a mode that it was not given', () => {
  const onGameOver = vi.fn();
  const { unmount } = renderGame({ modes: [lives({ count: 2 })] }, { onGameOver });
  press('d');
  wait(20_000);
  unmount();
  const [{ replay }] = onGameOver.mock.lastCall;
  const { rerender } = render(<SnakeReplay replay={replay} modes={[portals()]} />);
  expect(screen.getByRole('alert')).toHaveTextContent('"lives"');
  const element = () => <SnakeReplay replay={replay} modes={[portals(), lives()]} />;
  rerender(element());
  expect([part('lives').textContent, part('best')]).toEqual(['2', null]);
  fireEvent.change(screen.getByRole('slider'), { target: { value: 12 } });
  rerender(element());
  expect([part('lives').textContent, screen.getByRole('slider').value]).toEqual(['1', '12']);
});

it.each([
  ['the plain game', {}],
  ...Object.entries({ desktop, terminal, bricks, glyphs, arcade }).map(([name, preset]) => [
    name,
    { preset },
  ]),
  // Moving food is the one thing that moves by itself.
  ...EVERY_MODE.filter(({ id }) => id !== 'movingFood').map((mode) => [mode.id, { modes: [mode] }]),
])('renders nothing for a plain move of %s', (_, options) => {
  const store = createGameStore({ seed: 1, ...options });
  const onRender = vi.fn();
  render(
    <Profiler id="game" onRender={onRender}>
      <SnakeGame store={store} injectStyles={false}>
        <Settings />
      </SnakeGame>
    </Profiler>,
  );
  const { dispatch } = store.getState();
  act(() => dispatch({ type: 'start' }));
  onRender.mockClear();
  act(() => ['tick', 'down', 'tick'].map(toAction).forEach(dispatch));
  expect(store.getState().game).toMatchObject({ status: 'running', score: 0 });
  expect(onRender).not.toHaveBeenCalled();
});
