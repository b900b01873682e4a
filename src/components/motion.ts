import { useSyncExternalStore } from 'react';
import { windowOf } from '../input/dom.js';

const queries = new WeakMap<Window, MediaQueryList>();

/** False in jsdom, which can neither animate nor mix colours. */
export const isBrowser = (element: Element): boolean => 'animate' in element;

function stillnessQuery(element: Element): MediaQueryList | undefined {
  if (!isBrowser(element)) return undefined;
  const view = windowOf(element);
  if (!queries.has(view)) queries.set(view, view.matchMedia('(prefers-reduced-motion: reduce)'));
  return queries.get(view);
}

/** Whether anything may move by itself. */
export const allowsMotion = (element: Element): boolean =>
  stillnessQuery(element)?.matches === false;

function onStillnessChange(listener: () => void): () => void {
  const query = stillnessQuery(document.documentElement);
  query?.addEventListener('change', listener);
  return () => query?.removeEventListener('change', listener);
}

export const usePrefersStillness = (): boolean =>
  useSyncExternalStore(
    onStillnessChange,
    () => stillnessQuery(document.documentElement)?.matches ?? false,
    () => false,
  );

export function cancel(animation: Animation): void {
  // Browsers mark this rejection as handled by themselves, but happy-dom does not.
  animation.finished.catch(() => undefined);
  animation.cancel();
}
