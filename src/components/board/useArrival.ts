import { useEffect, useRef, type RefObject } from 'react';
import type { Cell, Item } from '../../engine/types.js';
import { stopAll } from '../../input/dom.js';
import { allowsMotion, cancel } from '../motion.js';
import { useLook } from '../root/look.js';
import { TICKS_SHOWN } from './useFleeting.js';

/** Like a burst, an arrival lasts ten ticks of at most this length, and is mostly a hold. */
const LONGEST_TICK_MS = 200;

const POP: PropertyIndexedKeyframes = {
  offset: [0, 0.06, 0.14, 1],
  transform: ['scale(0)', 'scale(1.15)', 'none', 'none'],
  easing: 'ease-out',
};

const slide = (from: Cell): PropertyIndexedKeyframes => ({
  offset: [0, 0.14, 1],
  transform: [`translate(${from.x * 100}%,${from.y * 100}%)`, 'none', 'none'],
  easing: 'ease-out',
});

/** In play, an item slides to a cell close by, and otherwise pops up where it is. */
export function useArrival({ cell, effect, life }: Item): RefObject<HTMLDivElement | null> {
  const { x, y } = cell;
  const { source, smooth } = useLook();
  // Stones that are laid at every move would never stop popping.
  const isCalm = !smooth || (effect === 'solid' && life !== undefined);
  const elementRef = useRef<HTMLDivElement>(null);
  const lastCell = useRef<Cell>(undefined);
  useEffect(() => {
    const element = elementRef.current!;
    const from = lastCell.current && { x: lastCell.current.x - x, y: lastCell.current.y - y };
    lastCell.current = { x, y };
    const { status, steps, ticks, tickMs } = source.getState().game;
    if (isCalm || status !== 'running' || !steps || !allowsMotion(element)) return;

    const frames = from && Math.hypot(from.x, from.y) < 2 ? slide(from) : POP;
    const animation = element.animate(frames, 10 * Math.min(tickMs, LONGEST_TICK_MS));
    const stop = stopAll([
      () => cancel(animation),
      source.subscribe(({ game }) => {
        if (game.status !== 'running' || game.ticks >= ticks + TICKS_SHOWN) stop();
      }),
    ]);
    return stop;
  }, [source, isCalm, x, y]);
  return elementRef;
}
