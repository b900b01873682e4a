import type { ComponentType, CSSProperties } from 'react';
import type { Bindings } from '../../input/bindings.js';
import type { GameMessages, Messages } from '../../locales/types.js';
import { useGameContext } from '../../store/context.js';
import type { GameStore, GameStoreState } from '../../store/types.js';

export type Style = CSSProperties & Record<`--${string}`, string | number | undefined>;

/** All that the built-in parts draw from. */
export interface View {
  store: GameStore;
  /** See `useScene`: the snake's place in it is stale while it moves. */
  scene: GameStoreState;
  messages: GameMessages & Partial<Messages>;
  bindings: Bindings;
  glides: boolean;
  hasTimer: boolean;
  sound: ComponentType | undefined;
  nonce: string | undefined;
  injectStyles: boolean;
  /** False for server HTML under a policy that would block its style attributes. */
  mayInline: boolean;
}

// Cast: the store's layer knows only of the store, but the provider puts a whole View there.
export const useView = useGameContext as (user?: string) => View;
