'use client';

import { forwardRef, useMemo, type HTMLAttributes } from 'react';
import { useStore } from 'zustand';
import { useHydrated } from '../../hooks/useHydrated.js';
import type { Bindings } from '../../input/bindings.js';
import { gameEnglish } from '../../locales/en.js';
import type { Messages } from '../../locales/types.js';
import { StoreContext } from '../../store/context.js';
import { override } from '../../store/mergeRules.js';
import type { GameStore } from '../../store/types.js';
import type { Theme } from '../../themes/types.js';
import css from '../game.css?inline';
import { part } from '../part.js';
import { Styles } from './Styles.js';
import { ViewContext, type View } from './view.js';

/** Looks and texts. All of them can change in play. */
export interface LookProps extends HTMLAttributes<HTMLDivElement> {
  /** `'auto'` follows the host's `color-scheme`. Default: the preset's theme, or else `'auto'`. */
  theme?: 'auto' | 'light' | 'dark' | Theme;
  /** Texts in place of the English ones: `zhCN`, or any of your own. */
  messages?: Partial<Messages>;
  /** Whether the snake glides between cells. Default: `true`, unless the preset steps. */
  smooth?: boolean;
  /** For the built-in `<style>`, under a Content Security Policy. */
  nonce?: string;
  /** `false` leaves the built-in styles out, for hosts that import `styles.css`. */
  injectStyles?: boolean;
}

interface GameRootProps extends LookProps {
  store: GameStore;
  bindings: Bindings;
  hasTimer: boolean;
  hasSound: boolean;
}

/** The element that holds a game's styles and contexts. It shows a store and does nothing to it. */
export const GameRoot = /* @__PURE__ */ forwardRef<HTMLDivElement, GameRootProps>(function GameRoot(
  {
    store,
    bindings,
    hasTimer,
    hasSound,
    theme,
    messages,
    smooth,
    nonce,
    injectStyles = true,
    className,
    style,
    children,
    ...divProps
  },
  ref,
) {
  const status = useStore(store, ({ game }) => game.status);
  const preset = useStore(store, ({ options }) => options.preset);
  const mayInline = useHydrated() || (injectStyles && !nonce);
  const glides = smooth ?? preset?.smooth ?? true;
  const view = useMemo(
    (): View => ({
      messages: override(gameEnglish, messages),
      bindings,
      motion: glides ? (hasTimer ? 'cruise' : 'follow') : 'step',
      hasSound,
      nonce,
      injectStyles,
      inline: (style) => (mayInline ? style : undefined),
    }),
    [messages, bindings, glides, hasTimer, hasSound, nonce, injectStyles, mayInline],
  );

  const look = theme ?? preset?.theme ?? 'auto';
  const isNamed = typeof look === 'string';
  const tokens = Object.entries(isNamed ? {} : look).map(([name, value]): [string, string] => [
    `--rsk-${name}`,
    value,
  ]);

  return (
    <StoreContext.Provider value={store}>
      <ViewContext.Provider value={view}>
        <div
          lang={view.messages.lang}
          {...divProps}
          {...part('game', className)}
          data-status={status}
          data-scheme={isNamed ? look : undefined}
          style={view.inline({ ...Object.fromEntries(tokens), ...style })}
          ref={ref}
        >
          <Styles css={css} />
          {children}
        </div>
      </ViewContext.Provider>
    </StoreContext.Provider>
  );
});
