import { useEffect } from 'react';
import { useStore } from 'zustand';
import { listen, stopAll } from '../input/listen.js';
import type { GameStore } from '../store/types.js';
import type { KeyboardMode, RootRef } from './types.js';
import { watchPresence } from './watchPresence.js';

/** Pauses the player's round when they can no longer see it or steer it. */
export function useAutoPause(
  store: GameStore,
  rootRef: RootRef,
  autoPause: boolean,
  keyboard: KeyboardMode,
): void {
  const isPlaying = useStore(store, ({ game, bot }) => game.status === 'running' && !bot);

  useEffect(() => {
    if (!isPlaying) return;
    const root = rootRef.current!;
    const pause = (): void => store.getState().dispatch({ type: 'pause' });

    return stopAll(
      watchPresence(root, autoPause, (isAway) => isAway && pause()),
      listen(root, 'focusout', ({ relatedTarget }) => {
        // Cast: focus only ever moves to a node.
        const staysInside = root.contains(relatedTarget as Node | null);
        const keysStillWork =
          keyboard === 'page' && !relatedTarget && root.ownerDocument.hasFocus();
        if (autoPause && !staysInside && !keysStillWork) pause();
      }),
    );
  }, [store, rootRef, isPlaying, autoPause, keyboard]);
}
