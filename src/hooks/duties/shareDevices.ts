import { watchGamepads } from '../../input/gamepad.js';
import { comesFrom, pressKey } from '../../input/keyboard.js';
import { listen, windowOf } from '../../input/listen.js';
import { isSteering } from '../../store/commands.js';
import type { BehaviourProps, Duty } from '../types.js';

/** The props of each mounted game. The one last used comes first. */
let games: BehaviourProps[] = [];

/** Gamepads, and the keys of the whole page, go to one game only. */
export const shareDevices: Duty = (store, root, props) => {
  const leave = (): void => {
    games = games.filter((other) => other !== props);
  };
  const use = (): void => {
    leave();
    games.unshift(props);
  };

  games.push(props);
  return [
    leave,
    listen(root, 'focusin', use),
    store.subscribe((state, before) => {
      if (isSteering(state) && !isSteering(before)) use();
    }),
    ...watchGamepads(
      windowOf(root),
      (command) => games[0] === props && store.getState().send(command),
    ),
    listen(root.ownerDocument, 'keydown', (event) => {
      const hasKeys = games.find(({ keyboard }) => keyboard === 'page') === props && !props.paused;
      // A key pressed inside any game is that game's own affair.
      if (hasKeys && !comesFrom(event, '.rsk-game')) pressKey(store, props.bindings, event);
    }),
  ];
};
