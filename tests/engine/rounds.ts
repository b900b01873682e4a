// What the tests of whole rounds share.
import { createGame, createGameReducer } from 'react-snake-kit/engine';
import { BLANK_RECORDING, encodeReplay, record } from '../../src/engine/replay/record';

export const TICK = { type: 'tick' };

/** Whole numbers below a count, the same on every run. */
export function dice(seed) {
  let bits = Math.imul(seed, 2654435761);
  return (count) => {
    bits = (Math.imul(bits, 1664525) + 1013904223) >>> 0;
    return Math.floor((bits / 2 ** 32) * count);
  };
}

/** A running round that records what changes it, as the store does. */
export function startRound(options) {
  const reduce = createGameReducer(options.modes);
  let recording = BLANK_RECORDING;
  const round = {
    game: reduce(createGame(options), { type: 'start' }),
    act(...actions) {
      for (const action of actions) {
        const next = reduce(round.game, action);
        if (next !== round.game) recording = record(recording, action);
        round.game = next;
      }
      return round;
    },
    /** Quits, if the round is still on. */
    replay() {
      round.act({ type: 'quit' });
      return encodeReplay(round.game, recording);
    },
  };
  return round;
}
