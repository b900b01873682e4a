import { useEffect } from 'react';
import { shareClock } from '../store/clock.js';
import type { GameStore } from '../store/types.js';

/**
 * Dispatches ticks with `setInterval` while the game is running. A store has one timer however many
 * callers share it; with `null` the hook does nothing. `<SnakeProvider>` calls it for you.
 */
export function useGameLoop(store: GameStore | null): void {
  useEffect(() => (store ? shareClock(store) : undefined), [store]);
}
