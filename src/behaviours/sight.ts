import { boardIn, listen, windowOf } from '../input/dom.js';
import { isSteering } from '../store/selectors.js';
import type { GameStoreState } from '../store/types.js';
import type { Behaviour } from './types.js';

/** The share of the board that must show for a round to be fair. */
const CLEAR_SHARE = 0.7;
const THRESHOLDS = Array.from({ length: 21 }, (_, step) => step / 20);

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
