type Events = WindowEventMap & DocumentEventMap;

/** Adds a listener, and returns what removes it. */
export function listen<Type extends keyof Events>(
  target: EventTarget,
  type: Type,
  listener: (event: Events[Type]) => unknown,
): () => void {
  // Casts: a bare EventTarget does not know its events' types.
  target.addEventListener(type, listener as EventListener);
  return () => target.removeEventListener(type, listener as EventListener);
}

/** One clean-up that runs all of these. */
export const stopAll =
  (stops: (() => unknown)[]): (() => void) =>
  () =>
    stops.forEach((stop) => stop());

export const boardIn = (root: HTMLElement): HTMLElement | null => root.querySelector('.rsk-board');

export const windowOf = (node: Element): Window & typeof globalThis =>
  node.ownerDocument.defaultView!;
