import type { GameStore } from '../store/types.js';
import { listen, stopAll } from './listen.js';

/** A mounted game, as a rival for the devices that a whole page shares. */
export interface Seat {
  takesPageKeys: boolean;
}

/** The one last used comes first. */
let seats: Seat[] = [];

export function takeSeat(seat: Seat, store: GameStore, root: HTMLElement): () => void {
  const leave = (): void => {
    seats = seats.filter((other) => other !== seat);
  };
  const use = (): void => {
    leave();
    seats.unshift(seat);
  };
  seats.push(seat);
  return stopAll(
    leave,
    listen(root, 'focusin', use),
    listen(root, 'pointerdown', use),
    store.subscribe(({ game, bot }, before) => {
      if (game.status === 'running' && before.game.status !== 'running' && !bot) use();
    }),
  );
}

export const hasGamepad = (seat: Seat): boolean => seat === seats[0];

export const hasPageKeys = (seat: Seat): boolean =>
  seat === seats.find((other) => other.takesPageKeys);
