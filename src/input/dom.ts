type Events = WindowEventMap & DocumentEventMap;

/** Undoes what some set-up did. */
export type Stop = () => unknown;

/** Adds a listener, and returns what removes it. */
export function listen<Type extends keyof Events>(
  target: EventTarget,
  type: Type,
  listener: (event: Events[Type]) => unknown,
  options: AddEventListenerOptions = {},
): Stop {
  // Casts: a bare EventTarget does not know its events' types.
  target.addEventListener(type, listener as EventListener, options);
  return () => target.removeEventListener(type, listener as EventListener, options);
}

/** One clean-up that runs all of these. */
export const stopAll = (stops: Stop[]) => (): void => stops.forEach((stop) => stop());

export const FIELDS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])';
export const BUTTONS = 'button,a[href],summary,[role=button]';

/** Whether an event began inside such an element, shadow roots included. */
export const comesFrom = (event: Event, selector: string): boolean =>
  event.composedPath().some((node: EventTarget & Partial<Element>) => node.matches?.(selector));

export const boardIn = (root: HTMLElement): HTMLElement | null => root.querySelector('.rsk-board');

export const windowOf = (node: Element): Window & typeof globalThis =>
  node.ownerDocument.defaultView!;

/** The focused element, then each shadow host on the way out to the document. */
export function focusChain(page: DocumentOrShadowRoot): Element[] {
  const { activeElement } = page;
  if (!activeElement) return [];
  return [...(activeElement.shadowRoot ? focusChain(activeElement.shadowRoot) : []), activeElement];
}
