import { useEffect, type RefObject } from 'react';
import { allowsMotion, cancel, usePrefersStillness } from '../motion.js';
import { useShown } from '../root/look.js';

const [IN, OUT] = ['translateX(-50%)', 'none'];

/** By the part that moves. They are not in CSS, where each repeat would wake the page for an event. */
const FIDGETS: Record<string, { everyMs: number; frames: PropertyIndexedKeyframes }> = {
  tongue: {
    everyMs: 3100,
    frames: {
      offset: [0, 0.6, 0.64, 0.7, 0.74, 1],
      transform: [IN, IN, OUT, OUT, IN, IN],
      opacity: [1, 1, 1, 1, 1, 1],
    },
  },
  lids: {
    everyMs: 4300,
    frames: { offset: [0, 0.79, 0.8, 0.83, 0.84, 1], opacity: [0, 0, 1, 1, 0, 0] },
  },
};

/** While the round runs, the first drawn face in the layer blinks and flicks its tongue. */
export function useFidgets(layerRef: RefObject<Element | null>, isLively: boolean): void {
  const isRunning = useShown(({ game }) => game.status === 'running');
  const isStill = usePrefersStillness();
  useEffect(() => {
    const layer = layerRef.current!;
    if (!isLively || !isRunning || !allowsMotion(layer)) return;
    const animations = Object.entries(FIDGETS).map(([name, { everyMs, frames }]) =>
      layer
        .querySelector(`.rsk-${name}`)!
        .animate(frames, { id: name, duration: everyMs, iterations: Infinity }),
    );
    return () => animations.forEach(cancel);
  }, [layerRef, isLively, isRunning, isStill]);
}
