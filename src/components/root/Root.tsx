import { forwardRef, type ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import type { Optional } from '../../engine/types.js';
import { useIsHydrated } from '../../hooks/useIsHydrated.js';
import { useSelected } from '../../hooks/useSelected.js';
import { gameEnglish } from '../../locales/en.js';
import type { Shown, Source } from '../../store/types.js';
import type { Theme } from '../../themes/types.js';
import css from '../game.css?inline';
import { part } from '../part.js';
import type { DivProps, LookOptions } from '../props.js';
import { LookContext, type Look } from './look.js';
import { Palette } from './Palette.js';
import { Styles } from './Styles.js';
import { themeStyle } from './themeStyle.js';

interface RootProps extends DivProps {
  /** Missing for a replay that cannot be played, which has only a message to show. */
  source: Source<Shown> | undefined;
  look: Optional<LookOptions>;
}

const NAMED_THEMES: Record<string, Theme> = {
  auto: { name: 'auto' },
  light: { name: 'light' },
  dark: { name: 'dark' },
};
const NO_PICTURES = {};
const NO_ROUND: Source<Shown | undefined> = createStore(() => undefined);

/** The card that holds a game, a replay or a backdrop, with its styles, theme and texts. */
export const Root = forwardRef<HTMLDivElement, RootProps>(function Root(
  { source, look: given, children, ...props },
  ref,
): ReactNode {
  const { theme: chosen = 'auto', nonce, injectStyles = true } = given;
  const theme = typeof chosen === 'string' ? NAMED_THEMES[chosen]! : chosen;
  const status = useSelected(source ?? NO_ROUND, (shown) => shown?.game.status);
  const mayInline = useIsHydrated() || (injectStyles && !nonce);
  const look: Look = {
    source: source!, // No part that reads a round is shown without one.
    messages: { ...gameEnglish, ...given.messages },
    theme,
    pictures: given.pictures ?? NO_PICTURES,
    smooth: given.smooth ?? true,
    nonce,
    injectStyles,
    mayInline,
  };

  return (
    <LookContext.Provider value={look}>
      <div
        lang={look.messages.lang}
        {...part('game', props)}
        data-status={status}
        data-look={theme.name}
        style={mayInline ? { ...themeStyle(theme), ...props.style } : undefined}
        ref={ref}
      >
        <Styles css={css + (theme.css ?? '')} />
        {children}
        <Palette isRunning={status === 'running'} />
      </div>
    </LookContext.Provider>
  );
});
