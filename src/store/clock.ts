import type { GameStore, GameStoreState } from './types.js';

/** Time for a hand to get from the mouse to the keys, and for an eye to find the snake. */
export const LEAD_IN_MS = 1000;

/** For each store, how many use its timer and what stops it. */
const clocks = new WeakMap<GameStore, { users: number; stop: () => void }>();

/** Milliseconds from one tick to the next; 0 while the game is not running. */
function periodOf({ game, isLeadingIn }: GameStoreState): number {
  if (game.status !== 'running') return 0;
  return isLeadingIn ? Math.max(LEAD_IN_MS, game.tickMs) : game.tickMs;
}

function startClock(store: GameStore): () => void {
  let timer: ReturnType<typeof setInterval> | undefined;
  let period = 0;
  let wasLeadingIn = false;
  let lastTickAt = 0;

  const arm = (delay: number): void => {
    clearInterval(timer);
    if (!period) return;
    timer = setInterval(() => {
      lastTickAt = performance.now();
      if (delay !== period) arm(period);
      store.getState().dispatch({ type: 'tick' });
    }, delay);
  };

  const follow = (): void => {
    const state = store.getState();
    if (periodOf(state) === period && state.isLeadingIn === wasLeadingIn) return;
    const now = performance.now();
    if (!period || state.isLeadingIn !== wasLeadingIn) lastTickAt = now;
    period = periodOf(state);
    wasLeadingIn = state.isLeadingIn;
    // Counting from the last tick means that no run of speed changes can hold the snake still.
    arm(period - Math.round(now - lastTickAt));
  };

  const unsubscribe = store.subscribe(follow);
  store.getState().update({ hasClock: true });
  return () => {
    unsubscribe();
    clearInterval(timer);
    store.getState().update({ hasClock: false });
  };
}

/** Makes sure that the store has its one timer, until the last user lets go. */
export function shareClock(store: GameStore): () => void {
  const clock = clocks.get(store) ?? { users: 0, stop: startClock(store) };
  clocks.set(store, clock);
  clock.users++;
  return () => {
    if (--clock.users) return;
    clocks.delete(store);
    clock.stop();
  };
}
