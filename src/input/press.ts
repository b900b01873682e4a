import type { Player } from '../engine/types.js';
import type { Command } from '../store/commands.js';
import { isResultGuarded } from '../store/selectors.js';
import type { GameStore, GameStoreState } from '../store/types.js';

/** The help tells of the device that was last used. */
export function noteDevice(store: GameStore, device: GameStoreState['device']): void {
  if (store.getState().device !== device) store.getState().update({ device });
}

/** Sends the command of a key or a gamepad's button, unless it came too late for a round just lost. */
export const press = (store: GameStore, command: Command, player: Player): boolean =>
  !isResultGuarded(store.getState()) && store.getState().send(command, player);
