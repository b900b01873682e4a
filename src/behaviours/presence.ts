// The one answer to "can the player see and steer the game right now?".
import { boardIn, FIELDS, windowOf } from '../input/dom.js';
import { isSteering } from '../store/selectors.js';
import type { MountedGame } from './types.js';

const MODALS = 'dialog[open],[aria-modal=true],[role=dialog],[role=alertdialog]';

/** Like `contains`, but it looks through shadow roots. */
function holds(outer: Element, inner: Element): boolean {
  const { host } = inner.getRootNode() as Partial<ShadowRoot>; // Cast: only a shadow root has one.
  return outer.contains(inner) || (host !== undefined && holds(outer, host));
}

function isCovered(root: HTMLElement): boolean {
  const { x, y, width, height } = (boardIn(root) ?? root).getBoundingClientRect();
  const tree = root.getRootNode() as Partial<Document>; // Cast: jsdom cannot tell what is on top.
  const top = tree.elementFromPoint?.(x + width / 2, y + height / 2);
  return Boolean(top && !root.contains(top));
}

/** Whether the page has a dialog that the game is not in, and which has the focus or covers the game. */
export function isBehindDialog(root: HTMLElement): boolean {
  const page = root.ownerDocument;
  const dialogs = [...page.querySelectorAll(MODALS)].filter((dialog) => !holds(dialog, root));
  if (dialogs.some((dialog) => dialog.contains(page.activeElement))) return true;
  return dialogs.length > 0 && isCovered(root);
}

/** Whether input that is aimed at no element, such as a gamepad's, may reach this game. */
export function isInPlainSight({ store, root }: MountedGame): boolean {
  const state = store.getState();
  // A round that `autoPause={false}` lets run on half hidden must still be steered.
  const showsEnough = isSteering(state) ? state.sight !== 'none' : state.sight === 'clear';
  return (
    showsEnough &&
    !root.closest('dialog:not([open]),[hidden],[inert]') &&
    windowOf(root).getComputedStyle(root).visibility !== 'hidden' &&
    !isBehindDialog(root)
  );
}

/** Whether keys would steer with the focus on this element, or on none. */
export function keysWorkFrom(
  { root, props }: MountedGame,
  focused: Element | null | undefined,
): boolean {
  if (focused?.matches(`${FIELDS},iframe`)) return false;
  if (focused && root.contains(focused)) return true;
  return props().keyboard === 'page' && !focused?.closest('.rsk-game') && !isBehindDialog(root);
}
