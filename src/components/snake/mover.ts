import { cancel } from '../motion.js';

/** Where a piece stands: in cells from the board's corner, in quarter turns, and stretched by two factors. */
export type Placing = readonly [
  x: number,
  y: number,
  quarters: number,
  along: number,
  across: number,
];

/** A piece's placing, a `share` of the way through the move that ends at the time `move`. */
export type Motion = (move: number, share: number) => Placing;

/** When a glide runs, and the moments that it is sampled at, each as a move and a share of it. */
export interface Timing {
  samples: [move: number, share: number][];
  startTime: number;
  tickMs: number;
}

/** Moves an element as `motion` says; without a timing, puts it where it is now. */
export type Mover = (motion: Motion, timing: Timing | undefined) => void;

export interface BoardSize {
  width: number;
  height: number;
}

interface Frame {
  /** In moves from the start of the glide. */
  time: number;
  placing: Placing;
}

export const HIDDEN: Motion = () => [0, 0, 0, 0, 0];

/** A glide ends in a long hold, since Chromium wakes the page at each frame near an animation's end. */
const HOLD_MS = 1000;

const isSame = (a: Placing, b: Placing): boolean =>
  a.every((value, i) => Math.abs(value - b[i]!) < 1e-6);

/** Whether the browser would pass through a frame by itself, on its way between two others. */
function liesBetween(before: Frame, { time, placing }: Frame, after: Frame): boolean {
  const share = (time - before.time) / (after.time - before.time) || 0;
  return placing.every((value, i) => {
    const passed = before.placing[i]! + (after.placing[i]! - before.placing[i]!) * share;
    return Math.abs(value - passed) < 1e-6;
  });
}

/** Only the frames at which the motion changes, since the browser parses each. */
function framesOf(motion: Motion, { samples }: Timing): Frame[] {
  const frames: Frame[] = [];
  for (const [move, share] of samples) {
    const frame = { time: move + share, placing: motion(move, share) };
    if (frames.length > 1 && liesBetween(frames.at(-2)!, frames.at(-1)!, frame)) frames.pop();
    frames.push(frame);
  }
  return frames;
}

export function moverOf(element: HTMLElement, { width, height }: BoardSize): Mover {
  /** Used again and again: cancelled ones slow the page until they are collected. */
  let animation: Animation | undefined;
  /** Unknown while it glides. */
  let standing: Placing | undefined;

  const transformOf = ([x, y, quarters, along, across]: Placing): string =>
    `translate(${(100 * x) / width}%,${(100 * y) / height}%) rotate(${quarters * 90}deg) scale(${along},${across})`;

  const stand = (placing: Placing): void => {
    if (standing && isSame(standing, placing)) return;
    if (!standing && animation) cancel(animation);
    standing = placing;
    element.style.transform = transformOf(placing);
  };

  const glide = (frames: Frame[], { startTime, tickMs }: Timing): void => {
    const last = frames.at(-1)!;
    const end = last.time + HOLD_MS / tickMs;
    const keyframes = [...frames, { ...last, time: end }].map(({ time, placing }) => ({
      offset: time / end,
      transform: transformOf(placing),
    }));
    standing = undefined;
    animation ??= element.animate(null);
    animation.effect = new KeyframeEffect(element, keyframes, {
      duration: end * tickMs,
      fill: 'both',
    });
    animation.startTime = startTime;
  };

  return (motion, timing) => {
    const now = motion(0, 1);
    const frames = timing ? framesOf(motion, timing) : [];
    if (timing && frames.some(({ placing }) => !isSame(placing, now))) glide(frames, timing);
    else stand(now);
  };
}
