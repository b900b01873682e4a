import { useEffect } from 'react';
import type { GameStore } from '../store/types.js';
import { hasClock } from './clock.js';
import type { RootRef } from './types.js';

/** Pauses when the host says so: with the `paused` prop, or by hiding or removing the game. */
export function useHostPause(store: GameStore, rootRef: RootRef, paused: boolean): void {
  useEffect(() => {
    const root = rootRef.current!;
    const pause = (): void => store.getState().dispatch({ type: 'pause' });
    if (paused) {
      store.setState({ isHeld: true });
      pause();
    }
    return () => {
      if (paused) store.setState({ isHeld: false });
      // StrictMode cleans up too, but leaves the game in the page; <Activity> hides it like this.
      const isGone = !root.isConnected || root.closest('[style*="display: none"]');
      if (isGone && !hasClock(store)) pause();
    };
  }, [store, rootRef, paused]);
}
