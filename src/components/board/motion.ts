import { windowOf } from '../../input/dom.js';

const queries = new WeakMap<Window, MediaQueryList>();

/** False in jsdom, which can neither animate nor mix colours. */
export const isBrowser = (element: Element): boolean => 'animate' in element;

/** Whether anything may move by itself. */
export function allowsMotion(element: Element): boolean {
  if (!isBrowser(element)) return false;
  const view = windowOf(element);
  if (!queries.has(view)) queries.set(view, view.matchMedia('(prefers-reduced-motion: reduce)'));
  return !queries.get(view)!.matches;
}
