import { messageOf } from '../engine/checks.js';
import { hasEnded } from '../engine/inspect.js';
import { decodeReplay } from '../engine/replay/decode.js';
import { loadTape, playTape, requireSetup } from '../engine/replay/play.js';
import { BLANK_RECORDING, encodeReplay, record } from '../engine/replay/record.js';
import { UNPLAYED } from './rounds.js';
import { PAST_SCREENS } from './screens.js';
import { isUnderWay } from './selectors.js';
import type { GameStore, GameStoreState } from './types.js';

/** Whether a round was restored, or why not. */
export type Restored = { ok: true; reason?: undefined } | { ok: false; reason: string };

/** The player's unfinished round as short, URL-safe text, or `null` if there is none. */
export function saveRound(store: GameStore): string | null {
  const { game, recording, demo } = store.getState();
  return isUnderWay(game) && !demo ? encodeReplay(game, recording) : null;
}

function readRound(
  { config }: GameStoreState,
  text: string | null,
): Pick<GameStoreState, 'game' | 'recording'> {
  if (text === null) throw new Error('There is no saved round.');
  const replay = decodeReplay(text, config.setup.modes);
  requireSetup(replay.setup, { ...config.setup, seed: config.options.seed });
  let recording = BLANK_RECORDING;
  const game = playTape(loadTape(replay), (action) => (recording = record(recording, action)));
  if (hasEnded(game)) throw new Error('The round has already ended.');
  return { game: config.reduce(game, { type: 'pause' }), recording };
}

/**
 * Puts a saved round in place of the store's own, paused where it was. Text that is damaged, or of
 * another game's options, changes nothing.
 */
export function restoreRound(store: GameStore, text: string | null): Restored {
  const state = store.getState();
  let round;
  try {
    round = readRound(state, text);
  } catch (error) {
    return { ok: false, reason: messageOf(error) };
  }
  state.update({ ...UNPLAYED, ...PAST_SCREENS, ...round, demo: null });
  return { ok: true };
}
