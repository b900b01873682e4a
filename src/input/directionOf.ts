import type { Direction } from '../engine/types.js';

/** The way that a movement mostly goes, once it is `least` long. */
export function directionOf(x: number, y: number, least: number): Direction | undefined {
  if (Math.hypot(x, y) < least) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}
