import { createContext, useContext } from 'react';
import type { Optional } from '../../engine/types.js';
import { useSelected } from '../../hooks/useSelected.js';
import type { GameMessages, Messages } from '../../locales/types.js';
import type { Shown, Source } from '../../store/types.js';
import type { Theme } from '../../themes/types.js';
import type { Pictures } from '../pictures/types.js';

/** What is drawn, and how. A game, a replay and a backdrop all have this. */
export interface Look {
  source: Source<Shown>;
  messages: GameMessages & Optional<Omit<Messages, keyof GameMessages>>;
  theme: Theme;
  pictures: Pictures;
  smooth: boolean;
  nonce: string | undefined;
  injectStyles: boolean;
  /** False for server HTML under a policy that would block its style attributes. */
  mayInline: boolean;
}

export const LookContext = createContext<Look | null>(null);

export const useLook = (): Look => useContext(LookContext)!;

/** A slice of the round that is drawn. */
export const useShown = <T>(selector: (shown: Shown) => T): T =>
  useSelected(useLook().source, selector);
