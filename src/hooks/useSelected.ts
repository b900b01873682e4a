import { useMemo, useSyncExternalStore } from 'react';
import type { Source } from '../store/types.js';

/** Selects once for each state, so that a selector which makes a new object still settles. */
function onceForEachState<State, T>(selector: (state: State) => T): (state: State) => T {
  let last: { state: State; selected: T } | undefined;
  return (state) => {
    if (!last || last.state !== state) last = { state, selected: selector(state) };
    return last.selected;
  };
}

/** A slice of a store. The component renders again when that slice changes. */
export function useSelected<State, T>(source: Source<State>, selector: (state: State) => T): T {
  const select = useMemo(() => onceForEachState(selector), [selector]);
  return useSyncExternalStore(
    source.subscribe,
    () => select(source.getState()),
    () => select(source.getInitialState()),
  );
}
