// The one answer to "can the player see and steer the game right now?", and the pause that follows.
import { boardIn, FIELDS, focusChain, listen, windowOf } from '../input/dom.js';
import { isSteering } from '../store/selectors.js';
import type { GameStoreState } from '../store/types.js';
import type { Behaviour, MountedGame } from './types.js';

/** The share of the board that must show for a round to be fair. */
const CLEAR_SHARE = 0.7;
const THRESHOLDS = Array.from({ length: 21 }, (_, step) => step / 20);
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
function isBehindDialog(root: HTMLElement): boolean {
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
function keysWorkFrom({ root, props }: MountedGame, focused: Element | null | undefined): boolean {
  if (focused?.matches(`${FIELDS},iframe`)) return false;
  if (focused && root.contains(focused)) return true;
  return props().keyboard === 'page' && !focused?.closest('.rsk-game') && !isBehindDialog(root);
}

/** Keeps the store's `sight` true, and pauses a round that the player cannot see. */
export const watchSight: Behaviour = ({ store, root, props }) => {
  const { dispatch, update, watch } = store.getState();
  const page = root.ownerDocument;
  let share = 1;
  /** In a window too small for it, the board is as clear as it was once it was brought into view. */
  let needed: number | undefined = CLEAR_SHARE;

  const judge = (): void => {
    const isHidden = page.visibilityState === 'hidden';
    let sight: GameStoreState['sight'] = share >= (needed ?? 0) ? 'clear' : 'partial';
    if (isHidden || !share) sight = 'none';
    if (sight !== store.getState().sight) update({ sight });
    const isAway = isHidden || (sight !== 'clear' && props().autoPause !== false);
    if (isAway && isSteering(store.getState())) dispatch({ type: 'pause' });
  };

  // jsdom has no IntersectionObserver.
  const { IntersectionObserver: Observer } = windowOf(root) as Partial<typeof globalThis>;
  const observer =
    Observer &&
    new Observer(
      (entries) => {
        const { isIntersecting, intersectionRatio = 1 } = entries.at(-1)!;
        share = isIntersecting ? intersectionRatio : 0;
        needed ??= Math.min(CLEAR_SHARE, share - 0.1);
        judge();
      },
      { threshold: THRESHOLDS },
    );

  // Whatever starts a game may also have scrolled to it, so the last report is no longer trusted.
  const lookAgain = (isSummoned: boolean): void => {
    const board = boardIn(root) ?? root;
    share = 1;
    needed = isSummoned ? undefined : CLEAR_SHARE;
    observer?.disconnect();
    observer?.observe(board);
    for (const element of isSummoned ? [root, board] : []) {
      element.scrollIntoView?.({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    }
    judge();
  };

  lookAgain(false);
  return [
    () => observer?.disconnect(),
    // StrictMode cleans up too, but only <Activity> also hides the game.
    () => root.closest('[style*="display: none"]') && dispatch({ type: 'pause' }),
    listen(page, 'visibilitychange', judge),
    watch((now, before) => {
      if (isSteering(now) && !isSteering(before)) lookAgain(now.isSummoned);
    }),
  ];
};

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
