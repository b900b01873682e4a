import { focusChain, listen, windowOf } from '../input/dom.js';
import { isSteering } from '../store/selectors.js';
import { isBehindDialog, keysWorkFrom } from './presence.js';
import type { Behaviour } from './types.js';

/** Pauses a round when the focus moves to where keys cannot steer it. */
export const pauseWithoutKeys: Behaviour = (game) => {
  const { store, root, props } = game;
  const page = root.ownerDocument;
  const pause = (): void => {
    if (props().autoPause !== false && isSteering(store.getState())) {
      store.getState().dispatch({ type: 'pause' });
    }
  };
  const hasPageKeys = (): boolean => props().keyboard === 'page';
  const checkFocus = (): void => void (keysWorkFrom(game, focusChain(page)[0]) || pause());

  return [
    listen(root, 'focusin', checkFocus),
    // A dialog takes a gamepad away too, though the game may never have had the focus.
    listen(page, 'focusin', () => {
      if (!isSteering(store.getState())) return;
      if (hasPageKeys()) checkFocus();
      else if (isBehindDialog(root)) pause();
    }),
    // Cast: focus only ever moves to an element.
    listen(
      root,
      'focusout',
      (event) => keysWorkFrom(game, event.relatedTarget as Element) || pause(),
    ),
    // To a frame, the address bar or another window.
    listen(windowOf(root), 'blur', () => hasPageKeys() && pause()),
  ];
};
