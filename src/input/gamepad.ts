import type { Command } from '../presets/types.js';
import { listen } from './listen.js';
import { directionOf } from './swipe.js';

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

const heldOn = ({ buttons, axes: [x = 0, y = 0] }: Gamepad): (Command | undefined)[] => [
  directionOf(x, y, STICK_DEAD_ZONE),
  ...buttons.map(({ pressed }, index) => (pressed ? BUTTONS[index] : undefined)),
];

/** Sends a command for each new press. It polls only while a pad is connected. */
export function watchGamepads(view: Window, send: (command: Command) => boolean): (() => void)[] {
  let frame = 0;
  let held: (Command | undefined)[] = [];
  const stop = (): void => void (frame && view.cancelAnimationFrame(frame));

  const poll = (): void => {
    const heldBefore = held;
    stop();
    try {
      held = view.navigator.getGamepads().flatMap((pad) => (pad ? heldOn(pad) : []));
    } catch {
      // Missing, or denied by a permissions policy.
      held = [];
    }
    frame = held.length && view.requestAnimationFrame(poll);
    for (const command of new Set(held)) {
      // The pad's Start button pauses, and starts where there is nothing to pause.
      if (command && !heldBefore.includes(command) && !send(command) && command === 'pause')
        send('start');
    }
  };

  poll();
  return [stop, listen(view, 'gamepadconnected', poll)];
}
