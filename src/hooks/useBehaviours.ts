import { useCallback, useEffect, useRef } from 'react';
import type { Behaviour, MountedGame } from '../behaviours/types.js';
import { stopAll } from '../input/dom.js';
import type { GameStore } from '../store/types.js';

export type RootRef = { readonly current: HTMLElement | null };

/** What gives the mounted game, whose props are always the latest. */
export function useMountedGame(
  store: GameStore,
  rootRef: RootRef,
  props: ReturnType<MountedGame['props']>,
): () => MountedGame {
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });
  return useCallback(
    () => ({ store, root: rootRef.current!, props: () => latest.current }),
    [store, rootRef],
  );
}

/** Runs a behaviour, if there is one, and starts it afresh when `key` changes. */
export function useBehaviour(
  mounted: () => MountedGame,
  behaviour: Behaviour | undefined,
  key?: unknown,
): void {
  useEffect(() => behaviour && stopAll(behaviour(mounted())), [mounted, behaviour, key]);
}
