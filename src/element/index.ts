// The entry of the script tag. It exports only types.
import { defineElement } from './defineElement.js';
import type { SnakeGameElement } from './types.js';

export type { SnakeGameElement, SnakeGameEventMap } from './types.js';

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGameElement;
  }
}

// A server has no registry, and a page may load the script twice.
if (typeof customElements !== 'undefined' && !customElements.get('snake-game')) {
  defineElement('snake-game');
}
