import type { Command } from '../presets/types.js';
import { listen, stopAll } from './listen.js';
import { directionOf } from './swipe.js';

const STICK_DEAD_ZONE = 0.5;

/** By their index in the standard gamepad layout. */
const BUTTON_COMMANDS: Partial<Record<number, Command[]>> = {
  0: ['start'],
  1: ['no'],
  4: ['slower'],
  5: ['faster'],
  8: ['restart'],
  9: ['pause', 'start'],
  12: ['up'],
  13: ['down'],
  14: ['left'],
  15: ['right'],
};

function connectedPads(view: Window): Gamepad[] {
  try {
    return view.navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Missing, or denied by a permissions policy.
    return [];
  }
}

/** The controls that are held now, by the same index as the buttons; the stick counts as the cross. */
function heldControls({ buttons, axes: [x = 0, y = 0] }: Gamepad): number[] {
  const held = buttons.flatMap(({ pressed }, index) => (pressed ? index : []));
  const tilt = directionOf(x, y, STICK_DEAD_ZONE);
  return tilt ? [...held, { up: 12, down: 13, left: 14, right: 15 }[tilt]] : held;
}

/** Sends a command for each new press. It polls only while a pad is connected. */
export function watchGamepads(view: Window, send: (command: Command) => boolean): () => void {
  let frame = 0;
  let held = new Set<number>();

  const poll = (): void => {
    if (frame) view.cancelAnimationFrame(frame);
    const pads = connectedPads(view);
    frame = pads.length && view.requestAnimationFrame(poll);
    const heldBefore = held;
    held = new Set(pads.flatMap(heldControls));
    for (const control of held) if (!heldBefore.has(control)) BUTTON_COMMANDS[control]?.some(send);
  };

  poll();
  return stopAll(
    listen(view, 'gamepadconnected', poll),
    () => frame && view.cancelAnimationFrame(frame),
  );
}
