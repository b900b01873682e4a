import { useEffect } from 'react';
import type { GameStore } from '../store/types.js';

/** The host's `paused` prop. When `key` changes, the effects before this one get a free hand first. */
export function useHold(store: GameStore, isHeld: boolean, key?: unknown): void {
  useEffect(() => {
    const { update, dispatch } = store.getState();
    if (!isHeld) return;
    update({ isHeld });
    dispatch({ type: 'pause' });
    return () => update({ isHeld: false });
  }, [store, isHeld, key]);
}
