import type { GameResult } from '../behaviours/types.js';
import type { GameState, Meal } from '../engine/types.js';

/** The events of `<snake-game>`. Each bubbles, and its `detail` is the value of the React callback. */
export interface SnakeGameEventMap {
  start: CustomEvent<GameState>;
  eat: CustomEvent<GameState & { meal: Meal }>;
  gameover: CustomEvent<GameResult>;
  statuschange: CustomEvent<GameState>;
}

interface Listening {
  <Type extends keyof SnakeGameEventMap>(
    type: Type,
    listener: (event: SnakeGameEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

/** A `<snake-game>` in a page. */
export interface SnakeGameElement extends HTMLElement {
  addEventListener: Listening & HTMLElement['addEventListener'];
  removeEventListener: Listening & HTMLElement['removeEventListener'];
}
