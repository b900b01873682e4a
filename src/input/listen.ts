type Events = WindowEventMap & DocumentEventMap;

/** Adds a listener, and returns what removes it. */
export function listen<Type extends keyof Events>(
  target: EventTarget,
  type: Type,
  listener: (event: Events[Type]) => unknown,
): () => void {
  const untyped = listener as EventListener; // A bare EventTarget does not know its events' types.
  target.addEventListener(type, untyped);
  return () => target.removeEventListener(type, untyped);
}

/** One clean-up that runs all of these. */
export const stopAll =
  (stops: (() => unknown)[]): (() => void) =>
  () =>
    stops.forEach((stop) => stop());

export const boardIn = (root: HTMLElement): HTMLElement | null => root.querySelector('.rsk-board');

export const windowOf = (node: Element): Window & typeof globalThis =>
  node.ownerDocument.defaultView!;
