import { act, fireEvent, render, screen } from '@testing-library/react';
import fc from 'fast-check';
import {
  arcade,
  bricks,
  createGameStore,
  desktop,
  glyphs,
  SnakeProvider,
  SnakeReplay,
  terminal,
  zhCN,
} from 'react-snake-kit';
import { createAutopilot, verifyReplay } from 'react-snake-kit/engine';
import { describe, expect, it, vi } from 'vitest';
import { anyActions, anyRules, anySeed, seeded } from '../support/arbitraries';
import { feast, toAction } from '../support/boards';
import { click, focus, part, setHidden, wait } from './player';

/** Plays a round with `inputs(store)`, quits if it is still going, and returns its replay and last state. */
function recordRound(options, inputs) {
  const store = createGameStore(options);
  const { dispatch } = store.getState();
  let replay;
  const { unmount } = render(
    <SnakeProvider
      store={store}
      clock="manual"
      injectStyles={false}
      onGameOver={(result) => (replay = result.replay)}
    />,
  );
  act(() => {
    dispatch({ type: 'faster' });
    dispatch({ type: 'start' });
    for (const action of inputs(store)) dispatch(action);
    dispatch({ type: 'quit' });
  });
  unmount();
  return { replay, game: store.getState().game };
}

const words = (text) => () => text.split(' ').map(toAction);

it('verifies what was played, under every preset and mix of rules', () => {
  const anyOptions = fc.oneof(
    fc.record({ rules: anyRules }),
    fc.record({ preset: fc.constantFrom(desktop, terminal, bricks, glyphs, arcade) }),
  );
  fc.assert(
    fc.property(anyOptions, anySeed, anyActions, (options, seed, actions) => {
      const { replay, game } = recordRound({ ...options, seed }, () => actions);
      const { score, cause, steps, rules } = game;
      expect(replay).toMatch(/^[\w.-]+$/);
      expect(
        verifyReplay(replay, { rules: options.rules ?? options.preset.rules, seed }),
      ).toMatchObject({
        ok: true,
        score,
        cause,
        won: game.status === 'won',
        steps,
        rules,
        seed,
        position: null,
      });
    }),
    seeded(200),
  );
});

it('fits 100 foods in under 1 kB', () => {
  const bot = createAutopilot();
  const { replay } = recordRound({ seed: Number.MIN_SAFE_INTEGER }, function* (store) {
    while (store.getState().game.score < 100)
      yield* [bot(store.getState().game), 'tick'].map(toAction);
  });
  expect(verifyReplay(replay).score).toBe(100);
  expect(replay.length).toBeLessThan(1000);
});

it('holds only the last round, with its start', () => {
  const { replay } = recordRound(
    { position: feast(3), seed: 1 },
    words('tick down tick restart start tick tick'),
  );
  expect(verifyReplay(replay)).toMatchObject({ score: 2, steps: 2, position: feast(3) });
  expect(verifyReplay(replay, { position: feast(3) }).ok).toBe(true);
  expect(verifyReplay(replay, { seed: 1 }).reason).toMatch(/expected position/);
});

describe('<SnakeReplay>', () => {
  const sixMeals = () =>
    recordRound({ position: feast(6) }, words('tick tick tick tick tick tick up tick')).replay;
  const score = () => Number(part('score').textContent);

  it('plays, pauses, changes speed, stops at the end and plays again', () => {
    render(<SnakeReplay replay={sixMeals()} />);
    wait(1000);
    expect(score()).toBe(0);
    focus(screen.getByRole('button'));
    click('Play');
    expect(screen.getByRole('button')).toHaveFocus();
    wait(300);
    click('Pause');
    wait(1000);
    expect(score()).toBe(2);
    fireEvent.change(screen.getByLabelText('Playback speed'), { target: { value: 2 } });
    click('Play');
    wait(150);
    expect(score()).toBe(4);
    wait(1000);
    expect([score(), part('game').dataset.status, vi.getTimerCount(), localStorage.length]).toEqual(
      [6, 'over', 0, 0],
    );
    click('Play');
    expect(score()).toBe(0);
  });

  it('pauses in a hidden tab', () => {
    render(<SnakeReplay replay={sixMeals()} autoPlay />);
    wait(300);
    setHidden(true);
    wait(1000);
    expect([score(), part('game').dataset.status]).toEqual([2, 'paused']);
  });

  it('scrubs both ways', () => {
    render(<SnakeReplay replay={sixMeals()} autoPlay />);
    const scrub = (value) => (
      fireEvent.change(screen.getByRole('slider'), { target: { value } }),
      score()
    );
    expect([5, 1, 7, 3].map(scrub)).toEqual([5, 1, 6, 3]);
  });

  it('keeps the pace of a round whose turns are steps', () => {
    const { replay } = recordRound(
      { preset: desktop, position: feast(9) },
      words('right right tick right tick'),
    );
    render(<SnakeReplay replay={replay} autoPlay />);
    expect([600, 600].map((milliseconds) => (wait(milliseconds), score()))).toEqual([3, 5]);
  });

  it('says why it cannot play a bad one, and takes a good one after', () => {
    const replay = sixMeals();
    const { rerender } = render(<SnakeReplay replay={replay.slice(0, -9)} messages={zhCN} />);
    expect(screen.getByRole('alert')).toHaveTextContent(/无法播放.*cut short/);
    rerender(<SnakeReplay replay={replay} autoPlay />);
    wait(150);
    expect(score()).toBe(1);
  });
});
