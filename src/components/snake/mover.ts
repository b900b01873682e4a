import type { Motion } from './plan.js';

/** When a glide runs, and the moments that it is sampled at, each as a move and a share of it. */
export interface Timing {
  samples: [move: number, share: number][];
  startTime: number;
  tickMs: number;
}

/** Moves an element as `motion` says; without a timing, puts it where it is now. */
export type Mover = (motion: Motion, timing?: Timing) => void;

export const HIDDEN: Motion = () => 'scale(0,0)';

const isHidden = (transform: string): boolean => transform.includes('scale(0,0)');

/** A glide ends in a long hold, since Chromium wakes the page at each frame near an animation's end. */
const HOLD_MS = 1000;

export function moverOf(element: HTMLElement | SVGElement): Mover {
  /** Used again and again: cancelled ones slow the page until they are collected. */
  let animation: Animation | undefined;
  let standing = '';

  const stand = (transform: string): void => {
    if (animation && animation.playState !== 'idle') {
      // Browsers mark this rejection as handled by themselves, but happy-dom does not.
      animation.finished.catch(() => undefined);
      animation.cancel();
    }
    if (transform !== standing) element.style.transform = standing = transform;
  };

  return (motion, timing) => {
    const transforms = timing?.samples.map((sample) => motion(...sample)) ?? [motion(0, 1)];
    if (transforms.every(isHidden)) return stand(HIDDEN(0, 1));
    if (!timing || transforms.every((other) => other === transforms[0])) return stand(motion(0, 1));

    const times = timing.samples.map(([move, share]) => move + share);
    const moves = times.at(-1)! + HOLD_MS / timing.tickMs;
    animation ??= element.animate(null);
    animation.effect = new KeyframeEffect(
      element,
      {
        transform: [...transforms, transforms.at(-1)!],
        offset: [...times.map((time) => time / moves), 1],
      },
      { duration: moves * timing.tickMs, fill: 'both' },
    );
    animation.startTime = timing.startTime;
  };
}
