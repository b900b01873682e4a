import { isPlainObject, refuse } from './checks.js';
import type { GameOptions, Optional, Rules } from './types.js';

/** The options of a game, with a preset's rules beneath its own. */
export interface PresetOptions extends GameOptions {
  preset?: { rules: Optional<Rules> } | undefined;
}

/** The user's rules over the preset's. A setting of the preset that would overrule them gives way. */
function mergeRules(preset: Optional<Rules>, rules: Optional<Rules> = {}): Optional<Rules> {
  const base = { ...preset };
  const isOffTable = rules.tickMs && !base.speeds?.some(({ tickMs }) => tickMs === rules.tickMs);
  if (isOffTable || rules.foodValue !== undefined) base.speeds = null;
  if (rules.width || rules.height) base.maze = null;
  const given = Object.entries(rules).filter(([, value]) => value !== undefined);
  return { ...base, ...Object.fromEntries(given) };
}

/** The engine's options for a game that may have a preset. */
export function withoutPreset({ preset, ...given }: PresetOptions): GameOptions {
  // As with a game's props, null and false mean the default.
  const orDefault = <T>(value: T): T | undefined =>
    value === null || value === false ? undefined : value;
  const options = { ...given, rules: orDefault(given.rules), modes: orDefault(given.modes) };
  if (!preset) return options;
  if (!isPlainObject(preset.rules)) refuse('preset', 'an imported preset', preset);
  if (!isPlainObject(options.rules ?? {})) refuse('rules', 'an object', options.rules);
  return { ...options, rules: mergeRules(preset.rules, options.rules ?? {}) };
}
