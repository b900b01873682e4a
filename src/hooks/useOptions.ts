import { useEffect, useMemo, useRef } from 'react';
import { resolveRules } from '../engine/resolveRules.js';
import { toGameOptions } from '../store/mergeRules.js';
import type { GameStore, GameStoreOptions } from '../store/types.js';

/** Starts a new game when the options change in value, and shuffles the first one after mount. */
export function useOptions(
  store: GameStore | null,
  { preset, rules, seed, position }: GameStoreOptions,
): void {
  const options = useMemo(
    () => ({ preset, rules, seed, position }),
    [preset, rules, seed, position],
  );
  const value = useMemo(
    () => JSON.stringify({ ...options, rules: resolveRules(toGameOptions(options).rules) }),
    [options],
  );
  const applied = useRef(seed === undefined ? '' : value);

  useEffect(() => {
    if (!store || applied.current === value) return;
    applied.current = value;
    store.getState().configure(options);
  }, [store, options, value]);
}
