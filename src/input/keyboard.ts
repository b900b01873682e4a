import { isDirection } from '../engine/geometry.js';
import { isSteering } from '../store/commands.js';
import type { GameStore } from '../store/types.js';
import { commandsFor, type Bindings } from './bindings.js';

export const FIELDS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])';
export const BUTTONS = 'button,a[href],summary,[role=button]';

/** Whether an event began inside such an element, shadow roots included. */
export const comesFrom = (event: Event, selector: string): boolean =>
  event.composedPath().some((node: EventTarget & Partial<Element>) => node.matches?.(selector));

const belongsToPage = (event: KeyboardEvent): boolean =>
  event.defaultPrevented ||
  event.isComposing ||
  event.ctrlKey ||
  event.metaKey ||
  event.altKey ||
  // Autofill sends key events that have no key.
  !event.key ||
  comesFrom(event, FIELDS) ||
  ((event.key === ' ' || event.key === 'Enter') && comesFrom(event, BUTTONS));

export function pressKey(store: GameStore, bindings: Bindings, event: KeyboardEvent): void {
  if (belongsToPage(event)) return;
  const state = store.getState();
  const commands = commandsFor(bindings, event);
  if (!commands.length) return;
  // Escape stays free to close the host's dialog unless it does something here.
  if (event.key !== 'Escape') event.preventDefault();
  const mayAct = commands.filter(
    (command) => !event.repeat || (isSteering(state) && isDirection(command)),
  );
  if (mayAct.some(state.send)) event.preventDefault();
}
