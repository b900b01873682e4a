import type { Direction } from '../engine/types.js';
import type { GameStore } from '../store/types.js';
import { listen, stopAll } from './listen.js';

const SWIPE_PIXELS = 18;

/** The way that a movement mostly goes, once it is `least` long. */
export function directionOf(x: number, y: number, least: number): Direction | undefined {
  if (Math.hypot(x, y) < least) return;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** Turns as soon as the finger has moved far enough, and again without lifting. */
export function watchSwipes(store: GameStore, board: HTMLElement): () => void {
  let anchor: PointerEvent | undefined;
  let lastTurn: Direction | undefined;

  const end = (): void => {
    anchor = lastTurn = undefined;
  };
  const follow = (event: PointerEvent): void => {
    if (!anchor || event.pointerId !== anchor.pointerId) return;
    const turn = directionOf(
      event.clientX - anchor.clientX,
      event.clientY - anchor.clientY,
      SWIPE_PIXELS,
    );
    if (!turn) return;
    anchor = event;
    const { game, bot, send } = store.getState();
    if (turn !== lastTurn && game.status === 'running' && !bot) send(turn);
    lastTurn = turn;
  };

  return stopAll(
    listen(board, 'pointerdown', (event) => {
      end();
      anchor = event;
    }),
    listen(board, 'pointermove', follow),
    listen(board, 'pointerup', end),
    listen(board, 'pointerleave', end),
  );
}
