import { act } from '@testing-library/react';
import {
  arcade,
  createGameStore,
  desktop,
  restoreRound,
  saveRound,
  terminal,
} from 'react-snake-kit';
import { createAutopilot, verifyReplay } from 'react-snake-kit/engine';
import { lives, mines, portals, rival } from 'react-snake-kit/modes';
import { expect, it, vi } from 'vitest';
import { toAction } from '../support/boards';
import { LEAD_IN, part, press, renderGame, wait } from './player';

/** A store whose snake has just had its second meal. */
function playedTo(options) {
  const store = createGameStore(options);
  const bot = createAutopilot();
  const { dispatch } = store.getState();
  dispatch({ type: 'start' });
  let meals = 0;
  store.subscribe((now, before) => (meals += Number(now.game.score > before.game.score)));
  while (meals < 2) {
    dispatch(toAction(bot(store.getState().game)));
    if (!store.getState().game.rules.stepOnTurn) dispatch({ type: 'tick' });
  }
  return store;
}

it.each([
  {},
  { preset: terminal },
  { preset: desktop },
  { preset: arcade },
  { modes: [lives(), portals(), mines()] },
  { modes: [rival({ skill: 'easy' })] },
])('restores a round paused where it was, and its replay verifies (%#)', (options) => {
  const before = playedTo({ ...options, seed: 3 });
  before.getState().dispatch({ type: 'pause' });
  const saved = before.getState().game;
  const [onEat, onStart, onGameOver] = [vi.fn(), vi.fn(), vi.fn()];
  const { store, game, dispatch } = renderGame(
    { ...options, seed: undefined },
    { onEat, onStart, onGameOver },
  );

  act(() => expect(restoreRound(store, saveRound(before))).toEqual({ ok: true }));
  expect({ ...game(), events: null }).toEqual({ ...saved, events: null });
  expect([part('overlay').dataset.scene, onEat.mock.calls, onStart.mock.calls]).toEqual([
    'paused',
    [],
    [],
  ]);
  press('Enter');
  wait(LEAD_IN);
  expect(game().ticks).toBe(saved.ticks + 1);
  dispatch('quit');
  const [{ replay, score }] = onGameOver.mock.lastCall;
  expect(verifyReplay(replay, options)).toMatchObject({ ok: true, score, steps: game().steps });
});

it("has nothing to save before a round, after one, or in a bot's", () => {
  const { store, dispatch, setProps } = renderGame();
  const texts = [saveRound(store)];
  dispatch('start');
  expect(saveRound(store)).toMatch(/^[\w.-]+$/);
  dispatch('quit');
  texts.push(saveRound(store));
  setProps({ autopilot: createAutopilot });
  expect([...texts, saveRound(store)]).toEqual([null, null, null]);
});

it.each([
  ['cut short', {}, (text) => text.slice(0, -3), /damaged|cut short/],
  ['that is empty', {}, () => '', /./],
  ['that is null', {}, () => null, /./],
  ['of other rules', { rules: { width: 21 } }, String, /rules/],
  ['of another seed', { seed: 4 }, String, /seed/],
  ['of other modes', { modes: [lives()] }, String, /modes/],
])('refuses text %s, and changes nothing', (_, options, damage, reason) => {
  const store = createGameStore(options);
  store.getState().dispatch({ type: 'start' });
  const before = store.getState();
  const result = restoreRound(store, damage(saveRound(playedTo({ seed: 3 }))));
  expect(result).toEqual({ ok: false, reason: expect.stringMatching(reason) });
  expect(store.getState()).toBe(before);
});

it('refuses a round that has ended', () => {
  const onGameOver = vi.fn();
  const { store } = renderGame({}, { onGameOver });
  press('d');
  wait(5000);
  expect(restoreRound(store, onGameOver.mock.lastCall[0].replay).reason).toMatch(/ended/);
});
