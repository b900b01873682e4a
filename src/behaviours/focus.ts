import { boardIn, comesFrom, listen } from '../input/dom.js';
import type { Behaviour } from './types.js';

const OUR_BUTTONS = '.rsk-button,.rsk-choice,.rsk-helpButton';
const FOCUSED_CONTROL = ':is(button,summary,a,.rsk-sheet):focus';
/** A field in a host's overlay goes with the overlay, or else would keep the keys. */
const IN_THE_WAY_OF_PLAY = `${FOCUSED_CONTROL},.rsk-cover :focus`;
/** Opening a panel or the help pauses the round, and a choice can make a new one. */
const IN_THE_WAY_AT_REST = `${FOCUSED_CONTROL}:not(.rsk-sheet,.rsk-sheet *,[aria-expanded],summary)`;

/** The one owner of focus. Wherever it would be lost or in the way, it goes to the board. */
export const guideFocus: Behaviour = ({ store, root, props }) => {
  const focusBoard = (): void => boardIn(root)?.focus({ preventScroll: true });
  if (props().autoFocus) boardIn(root)?.focus();
  return [
    listen(root, 'focus', focusBoard),
    // A button that kept the focus after a pointer's click would take the next Space for itself.
    listen(root, 'click', (event) => event.detail && comesFrom(event, OUR_BUTTONS) && focusBoard()),
    // This comes before React takes away a card or a panel, and the focused button with it.
    store.subscribe(({ game, screensPassed, demo }, before) => {
      // The bot's rounds come and go without moving anyone off its pause button.
      if (demo || (game.status === before.game.status && screensPassed === before.screensPassed))
        return;
      const inTheWay = game.status === 'running' ? IN_THE_WAY_OF_PLAY : IN_THE_WAY_AT_REST;
      if (root.querySelector(inTheWay)) focusBoard();
    }),
  ];
};
