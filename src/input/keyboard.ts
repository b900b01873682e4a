import { isDirection } from '../engine/geometry.js';
import { isSteering } from '../store/selectors.js';
import type { GameStore } from '../store/types.js';
import { bindingsFor, type Binding } from './bindings.js';
import { BUTTONS, comesFrom, FIELDS } from './dom.js';
import { noteDevice, press } from './press.js';

const belongsToPage = (event: KeyboardEvent): boolean =>
  event.defaultPrevented ||
  event.isComposing ||
  event.ctrlKey ||
  event.metaKey ||
  event.altKey ||
  // Autofill sends key events that have no key.
  !event.key ||
  comesFrom(event, FIELDS) ||
  // A panel that has just been opened is scrolled, and not played from.
  (event.key.startsWith('Arrow') && comesFrom(event, '.rsk-sheet:focus')) ||
  ((event.key === ' ' || event.key === 'Enter') && comesFrom(event, BUTTONS));

export function pressKey(store: GameStore, bindings: Binding[], event: KeyboardEvent): void {
  const meant = belongsToPage(event) ? [] : bindingsFor(bindings, event);
  if (!meant.length) return;
  noteDevice(store, 'keys');
  // Escape stays free to close the host's dialog unless it does something here.
  if (event.key !== 'Escape') event.preventDefault();
  const state = store.getState();
  // A held key only ever steers, and is no sign that the player is ready.
  const mayRepeat = isSteering(state) && !state.isLeadingIn;
  const applied = meant
    .filter(({ command }) => !event.repeat || (mayRepeat && isDirection(command)))
    .some(({ command, player }) => press(store, command, player));
  if (applied) event.preventDefault();
}
