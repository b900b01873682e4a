import { boardIn, listen, windowOf } from '../../input/listen.js';
import { isSteering } from '../../store/commands.js';
import type { Duty } from '../types.js';

/** Pauses when the player can no longer see or steer the game, and tells the bot when to rest. */
export const pauseWhenAway: Duty = (store, root, props) => {
  const page = root.ownerDocument;
  let isInView = true;

  const check = (): void => {
    const isAway = page.visibilityState === 'hidden' || (!isInView && props.autoPause !== false);
    store.setState({ isAway });
    if (isAway) store.getState().dispatch({ type: 'pause' });
  };

  // jsdom has no IntersectionObserver.
  const { IntersectionObserver: Observer } = windowOf(root) as Partial<typeof globalThis>;
  const observer =
    Observer &&
    new Observer((entries) => {
      isInView = entries.at(-1)!.isIntersecting;
      check();
    });
  // Whatever starts a game may also have scrolled to it, so the last report is no longer trusted.
  const lookAgain = (): void => {
    isInView = true;
    observer?.disconnect();
    observer?.observe(boardIn(root) ?? root);
    check();
  };

  lookAgain();
  return [
    () => observer?.disconnect(),
    listen(page, 'visibilitychange', check),
    store.subscribe((state, before) => {
      if (isSteering(state) && !isSteering(before)) lookAgain();
    }),
    listen(root, 'focusout', ({ relatedTarget }) => {
      const { bot, dispatch } = store.getState();
      // Cast: focus only ever moves to a node.
      const keysStillWork = relatedTarget
        ? root.contains(relatedTarget as Node)
        : props.keyboard === 'page' && page.hasFocus();
      if (props.autoPause !== false && !keysStillWork && !bot) dispatch({ type: 'pause' });
    }),
  ];
};
