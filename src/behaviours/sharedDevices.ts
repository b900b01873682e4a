import { comesFrom, listen, windowOf } from '../input/dom.js';
import { watchGamepads } from '../input/gamepad.js';
import { pressKey } from '../input/keyboard.js';
import { noteDevice, press } from '../input/press.js';
import { hasTwoPlayers, isSteering } from '../store/selectors.js';
import { isInPlainSight } from './presence.js';
import type { Behaviour, MountedGame } from './types.js';

/** The one last used comes first. */
let games: MountedGame[] = [];

const takesInput = (game: MountedGame): boolean => !game.props().paused && isInPlainSight(game);

const takesPageKeys = (game: MountedGame): boolean =>
  game.props().keyboard === 'page' && takesInput(game);

/** Gamepads, and the keys of the whole page, go to one game only: the last used that can be seen. */
export const shareDevices: Behaviour = (game) => {
  const { store, root, props } = game;
  const leave = (): void => {
    games = games.filter((other) => other !== game);
  };
  const use = (): void => {
    leave();
    games.unshift(game);
  };

  games.push(game);
  return [
    leave,
    listen(root, 'focusin', use),
    store.getState().watch((now, before) => {
      if (isSteering(now) && !isSteering(before)) use();
    }),
    ...watchGamepads(windowOf(root), (command, pad) => {
      if (games.find(takesInput) !== game) return;
      noteDevice(store, 'gamepad');
      const player = pad > 0 && hasTwoPlayers(store.getState().game) ? 1 : 0;
      // The pad's Start button pauses, and starts where there is nothing to pause.
      if (!press(store, command, player) && command === 'pause') press(store, 'start', player);
    }),
    listen(root.ownerDocument, 'keydown', (event) => {
      // A key pressed inside any game is that game's own affair.
      if (props().keyboard !== 'page' || comesFrom(event, '.rsk-game')) return;
      if (games.find(takesPageKeys) === game) pressKey(store, props().bindings, event);
    }),
  ];
};
