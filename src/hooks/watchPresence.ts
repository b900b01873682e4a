import { listen, stopAll, windowOf } from '../input/listen.js';

export const boardIn = (root: HTMLElement): HTMLElement | null => root.querySelector('.rsk-board');

/** Reports whether nobody can see the game: at once, and whenever that may have changed. */
export function watchPresence(
  root: HTMLElement,
  followsScrolling: boolean,
  report: (isAway: boolean) => void,
): () => void {
  const page = root.ownerDocument;
  let isInView = true;
  const check = (): void => report(page.visibilityState === 'hidden' || !isInView);

  // jsdom has no IntersectionObserver.
  const { IntersectionObserver: Observer } = windowOf(root) as Partial<typeof globalThis>;
  const observer =
    followsScrolling && Observer
      ? new Observer((entries) => {
          isInView = entries.at(-1)!.isIntersecting;
          check();
        })
      : undefined;
  observer?.observe(boardIn(root) ?? root);

  check();
  return stopAll(listen(page, 'visibilitychange', check), () => observer?.disconnect());
}
