import { useState } from 'react';

/**
 * State that `keep` hears of, to put it in the address. Storybook hands args back too late for a
 * field that is being typed in, so the page holds its own copy.
 */
export function useKept<State>(initial: State, keep: (state: State) => void) {
  const [state, setState] = useState(initial);
  const update = (change: Partial<State>): void => {
    const next = { ...state, ...change };
    setState(next);
    keep(next);
  };
  return [state, update] as const;
}
