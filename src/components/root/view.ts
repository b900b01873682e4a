'use client';

import { createContext, useContext, type CSSProperties } from 'react';
import type { Bindings } from '../../input/bindings.js';
import type { GameMessages, Messages } from '../../locales/types.js';
import { useGameStore } from '../../store/context.js';

export type Style = CSSProperties & Record<`--${string}`, string | number | undefined>;

/** How the snake moves: by steps, gliding to each new cell, or gliding on at the timer's pace. */
export type Motion = 'step' | 'follow' | 'cruise';

/** What the parts need to know besides the store. */
export interface View {
  messages: GameMessages & Partial<Messages>;
  bindings: Bindings;
  motion: Motion;
  hasSound: boolean;
  nonce: string | undefined;
  injectStyles: boolean;
  /** Passes a style on, unless it would be in server HTML under a policy that blocks it there. */
  inline: (style: CSSProperties | Style) => CSSProperties | undefined;
}

export const ViewContext = /* @__PURE__ */ createContext<View | null>(null);

/** `user` is named in the error if it is outside a provider. */
export function useView(user: string): View {
  useGameStore(user);
  return useContext(ViewContext)!;
}
