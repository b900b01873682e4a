import type { Direction } from '../engine/types.js';
import type { GameStore } from '../store/types.js';
import { comesFrom } from './keyboard.js';
import { listen } from './listen.js';
import { isSteering } from '../store/commands.js';

const SWIPE_PIXELS = 18;

/** The way that a movement mostly goes, once it is `least` long. */
export function directionOf(x: number, y: number, least: number): Direction | undefined {
  if (Math.hypot(x, y) < least) return;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** Turns as soon as a finger on the board has moved far enough, and again without lifting. */
export function watchSwipes(store: GameStore, root: HTMLElement): (() => void)[] {
  let anchor: PointerEvent | false = false;
  let lastTurn: Direction | undefined;

  return [
    listen(root, 'pointerdown', (event) => {
      anchor = comesFrom(event, '.rsk-board') && event;
      lastTurn = undefined;
    }),
    listen(root, 'pointermove', (event) => {
      if (!anchor || anchor.pointerId !== event.pointerId) return;
      const turn = directionOf(
        event.clientX - anchor.clientX,
        event.clientY - anchor.clientY,
        SWIPE_PIXELS,
      );
      if (!turn) return;
      if (turn !== lastTurn && isSteering(store.getState())) store.getState().send(turn);
      anchor = event;
      lastTurn = turn;
    }),
    listen(root.ownerDocument, 'pointerup', () => (anchor = false)),
  ];
}
