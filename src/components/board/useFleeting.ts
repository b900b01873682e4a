import { useEffect, useState, type RefObject } from 'react';
import type { GameEvent, GameState } from '../../engine/types.js';
import { eventsBetween } from '../../store/selectors.js';
import { useLook } from '../root/look.js';
import { allowsMotion } from './motion.js';

const MOST_AT_ONCE = 6;

/** An event that is being shown, with the states on either side of it. */
export interface Fleeting {
  key: number;
  event: GameEvent;
  game: GameState;
  before: GameState;
  /** For the end of its animation. */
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
    return source.subscribe(({ game }, { game: before }) => {
      if (game.steps < before.steps) setShown((old) => (old.length ? [] : old));
      for (const event of eventsBetween(game, before)) {
        if (!isShown(event) || !layerRef.current || !allowsMotion(layerRef.current)) continue;
        const key = ++lastKey;
        const remove = (): void => setShown((old) => old.filter((other) => other.key !== key));
        setShown((old) => [...old, { key, event, game, before, remove }].slice(-MOST_AT_ONCE));
      }
    });
  }, [source, layerRef, isShown]);
  return shown;
}
