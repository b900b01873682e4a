import { useEffect, useState, type RefObject } from 'react';
import type { GameEvent, GameState } from '../../engine/types.js';
import { eventsBetween } from '../../store/selectors.js';
import { useLook } from '../root/look.js';
import { allowsMotion } from '../motion.js';
import { CROWD } from './crowd.js';

const MOST_AT_ONCE = 4;
/**
 * Chromium wakes the page at each frame near the start or the end of an animation. So those of an
 * event have no delay, and end in a hold, during which one tick takes them all away together.
 */
export const TICKS_SHOWN = 7;

/** An event that is being shown, with the states on either side of it. */
export interface Fleeting {
  key: number;
  event: GameEvent;
  game: GameState;
  before: GameState;
  /** For the end of its animation, if the ticks have stopped by then. */
  remove: () => void;
}

/** The latest events that pass `isShown`, each until it is removed. None where nothing may move. */
export function useFleeting(
  layerRef: RefObject<Element | null>,
  isShown: (event: GameEvent) => boolean,
): Fleeting[] {
  const { source } = useLook();
  const [shown, setShown] = useState<Fleeting[]>([]);
  useEffect(() => {
    let lastKey = Date.now();
    let live: Fleeting[] = [];
    const keep = (test: (fleeting: Fleeting) => boolean): void => {
      if (!live.every(test)) setShown((live = live.filter(test)));
    };
    return source.subscribe(({ game }, { game: before }) => {
      keep(({ game: { ticks } }) => game.ticks >= ticks && game.ticks < ticks + TICKS_SHOWN);
      for (const event of eventsBetween(game, before)) {
        if (event.type === 'eat' && game.items.foods >= CROWD) continue;
        if (!isShown(event) || !layerRef.current || !allowsMotion(layerRef.current)) continue;
        const key = ++lastKey;
        const remove = (): void => keep((other) => other.key !== key);
        live = [...live, { key, event, game, before, remove }].slice(-MOST_AT_ONCE);
        setShown(live);
      }
    });
  }, [source, layerRef, isShown]);
  return shown;
}
