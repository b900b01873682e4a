import type { Command } from '../store/commands.js';
import { directionOf } from './directionOf.js';
import { listen, type Stop } from './dom.js';

const STICK_DEAD_ZONE = 0.5;

/** By their index in the standard gamepad layout. */
const BUTTONS: Partial<Record<number, Command>> = {
  0: 'start',
  8: 'restart',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

/** What a pad held at the last look, and which of its two axes have ever been at rest. */
interface Reading {
  held: (Command | undefined)[];
  isStick: boolean[];
}

function read({ buttons, axes }: Gamepad, last: Reading | undefined): Reading {
  // On a pad of another layout, an axis may be a trigger that rests at −1.
  const isStick = [0, 1].map(
    (axis) => last?.isStick[axis] === true || Math.abs(axes[axis] ?? 0) < STICK_DEAD_ZONE,
  );
  const [x = 0, y = 0] = isStick.map((counts, axis) => (counts ? axes[axis] : 0));
  const pressed = buttons.map(({ pressed }, index) => (pressed ? BUTTONS[index] : undefined));
  return { held: [directionOf(x, y, STICK_DEAD_ZONE), ...pressed], isStick };
}

function connectedPads(view: Window): (Gamepad | null)[] {
  try {
    return [...view.navigator.getGamepads()];
  } catch {
    // Missing, or denied by a permissions policy.
    return [];
  }
}

/** Tells of each new press, and which connected pad made it. It polls only while there is one. */
export function watchGamepads(
  view: Window,
  onPress: (command: Command, pad: number) => void,
): Stop[] {
  let frame = 0;
  let readings: (Reading | undefined)[] = [];
  const stop = (): void => void (frame && view.cancelAnimationFrame(frame));

  const poll = (): void => {
    const before = readings;
    stop();
    readings = connectedPads(view).map((pad, slot) => (pad ? read(pad, before[slot]) : undefined));
    const slots = [...readings.keys()].filter((slot) => readings[slot]);
    frame = slots.length && view.requestAnimationFrame(poll);
    slots.forEach((slot, pad) => {
      for (const command of new Set(readings[slot]?.held)) {
        // What a pad holds when it is first seen is no press.
        if (command && before[slot]?.held.includes(command) === false) onPress(command, pad);
      }
    });
  };

  poll();
  return [stop, listen(view, 'gamepadconnected', poll)];
}
