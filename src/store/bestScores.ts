import { fingerprint } from '../engine/random.js';
import { DEFAULT_RULES } from '../engine/resolveRules.js';
import type { Rules } from '../engine/types.js';

/** Where best scores are kept. Both methods are synchronous. */
export type ScoreStorage = Pick<Storage, 'getItem' | 'setItem'>;

/** Names only the rules that differ from the defaults, so that a new rule changes no key. */
function keyFor(rules: Rules): string {
  // Cast: Object.entries forgets the type of the keys.
  const changed = Object.entries(rules).filter(
    ([name, value]) => value !== DEFAULT_RULES[name as keyof Rules],
  );
  return `react-snake-kit:best:1:${fingerprint(JSON.stringify(changed))}`;
}

/** The higher of `score` and the stored one, which is then what is stored. */
export function reconcileBest(
  storage: ScoreStorage | undefined,
  rules: Rules,
  score: number,
): number {
  try {
    // Merely naming `localStorage` throws where it is blocked.
    storage ??= localStorage;
    const key = keyFor(rules);
    const stored = Number(storage.getItem(key));
    if (Number.isSafeInteger(stored) && stored >= score) return stored;
    storage.setItem(key, String(score));
  } catch {
    // Blocked or full: the score lives on in memory.
  }
  return score;
}
