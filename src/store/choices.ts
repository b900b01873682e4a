// What a player picks in <Settings>, laid over the host's options.
import type { Mode } from '../engine/modes/types.js';
import type { Rules } from '../engine/types.js';
import { resolveConfig, type Config } from './config.js';
import { newGame } from './rounds.js';
import { isUnderWay } from './selectors.js';
import type { GameStore } from './types.js';

/** Plain JSON. */
export interface Choices {
  rules: Partial<Rules>;
  /** Whether each of the offered modes is on, by id, where the player has said. */
  modes: Record<string, boolean>;
}

export const NO_CHOICES: Choices = { rules: {}, modes: {} };

/** Throws if the choices are no valid game. */
export function configWith(
  { options }: Config,
  offered: readonly Mode[],
  choices: Choices,
): Config {
  const isChosen = ({ id }: Mode): boolean =>
    Object.hasOwn(choices.modes, id) && offered.some((mode) => mode.id === id);
  return resolveConfig({
    ...options,
    rules: { ...options.rules, ...choices.rules },
    modes: [
      ...(options.modes ?? []).filter((mode) => !isChosen(mode)),
      ...offered.filter((mode) => isChosen(mode) && choices.modes[mode.id]),
    ],
    // A start laid out by hand need not fit the new board.
    position: undefined,
  });
}

/** A round that is under way goes on to its end, and the next one has the new config. */
export function applyChoices(store: GameStore, choices: Choices, next: Config): void {
  const { game, demo, config, update } = store.getState();
  if (next.identity === config.identity) update({ choices, nextConfig: null });
  else if (isUnderWay(game) && !demo) update({ choices, nextConfig: next });
  else update({ choices, ...newGame(next) });
}
