import { FIELDS } from '../../input/keyboard.js';
import { boardIn, listen } from '../../input/listen.js';
import type { Duty } from '../types.js';

/** Hands the board the focus that the root gets, or that a button about to vanish holds. */
export const guideFocus: Duty = (store, root, props) => {
  const focusBoard = (): void => boardIn(root)?.focus({ preventScroll: true });
  if (props.autoFocus) boardIn(root)?.focus();
  return [
    listen(root, 'focus', focusBoard),
    store.subscribe(({ game, screen, bot }, before) => {
      // The bot's rounds come and go without moving anyone off its pause button.
      if (bot || (game.status === before.game.status && screen === before.screen)) return;
      if (root.querySelector(`:focus:not(${FIELDS})`)) focusBoard();
    }),
  ];
};
