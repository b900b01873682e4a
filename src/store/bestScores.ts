import { fingerprint } from '../engine/random.js';
import { DEFAULT_RULES } from '../engine/resolveRules.js';
import type { Rules } from '../engine/types.js';

/** Where best scores are kept. Both methods are synchronous. */
export type ScoreStorage = Pick<Storage, 'getItem' | 'setItem'>;

/** Names only the rules that differ from the defaults, so that a new rule changes no key. */
export function bestScoreKey(rules: Rules): string {
  const defaults = new Map(Object.entries(DEFAULT_RULES));
  const changed = Object.entries(rules).filter(([name, value]) => value !== defaults.get(name));
  return `react-snake-kit:best:1:${fingerprint(JSON.stringify(changed))}`;
}

/** The higher of `score` and the stored one, which is then what is stored. */
export function reconcileBest(
  storage: ScoreStorage | undefined,
  key: string,
  score: number,
): number {
  try {
    // Merely naming `localStorage` throws where it is blocked.
    storage ??= localStorage;
    const text = storage.getItem(key) ?? '';
    const stored = /^\d{1,15}$/.test(text) ? Number(text) : 0;
    if (stored >= score) return stored;
    storage.setItem(key, String(score));
  } catch {
    // Blocked or full: the score lives on in memory.
  }
  return score;
}
