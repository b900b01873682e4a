import { createContext, useContext, type CSSProperties } from 'react';
import type { BehaviourProps } from '../../hooks/types.js';
import type { Bindings } from '../../input/bindings.js';
import type { GameMessages, Messages } from '../../locales/types.js';
import type { Preset } from '../../presets/types.js';
import { useGameStore } from '../../store/context.js';

export type Style = CSSProperties & Record<`--${string}`, string | number | undefined>;

/** What the parts need to know besides the store. */
export interface View extends Pick<BehaviourProps, 'clock' | 'sound'> {
  messages: GameMessages & Partial<Messages>;
  preset: Preset | undefined;
  bindings: Bindings;
  glides: boolean;
  nonce: string | undefined;
  injectStyles: boolean;
  /** False for server HTML under a policy that would block its style attributes. */
  mayInline: boolean;
}

export const ViewContext = /* @__PURE__ */ createContext<View | null>(null);

/** `user` is named in the error if it is outside a provider. */
export function useView(user?: string): View {
  useGameStore(user);
  return useContext(ViewContext)!;
}
