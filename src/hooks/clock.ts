import type { GameStore } from '../store/types.js';

/** For each store, how many use its timer and what stops it. */
const clocks = new WeakMap<GameStore, { users: number; stop: () => void }>();

function startClock(store: GameStore): () => void {
  let timer: ReturnType<typeof setInterval> | undefined;
  /** 0 while the game is not running. */
  let period = 0;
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
    const { status, tickMs } = store.getState().game;
    const wanted = status === 'running' ? tickMs : 0;
    if (wanted === period) return;
    const now = performance.now();
    if (!period) lastTickAt = now;
    period = wanted;
    // Counting from the last tick means that no run of speed changes can hold the snake still.
    arm(period - Math.round(now - lastTickAt));
  };

  follow();
  const unsubscribe = store.subscribe(follow);
  return () => {
    unsubscribe();
    clearInterval(timer);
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
