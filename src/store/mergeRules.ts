import { refuse } from '../engine/checks.js';
import type { GameOptions, Rules } from '../engine/types.js';
import type { GameStoreOptions } from './types.js';

/** `base` with the fields of `overrides` that are not `undefined`. */
export const override = <T extends object>(base: T, overrides: Partial<T> = {}): T => ({
  ...base,
  ...Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined)),
});

/** The user's rules over the preset's. A setting of the preset that would overrule them gives way. */
function mergeRules(preset: Partial<Rules>, rules: Partial<Rules> = {}): Partial<Rules> {
  const base = { ...preset };
  const isOffTable = rules.tickMs && !base.speeds?.some(({ tickMs }) => tickMs === rules.tickMs);
  if (isOffTable || rules.foodValue !== undefined) base.speeds = null;
  if (rules.width || rules.height) base.maze = null;
  return override(base, rules);
}

export function toGameOptions({ preset, ...options }: GameStoreOptions): GameOptions {
  if (!preset) return options;
  return {
    ...options,
    rules: mergeRules(
      preset.rules ?? refuse('preset', 'an imported preset', preset),
      options.rules,
    ),
  };
}
