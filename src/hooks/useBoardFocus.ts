import { useEffect } from 'react';
import { FIELDS } from '../input/keyboard.js';
import { listen, stopAll } from '../input/listen.js';
import type { GameStore } from '../store/types.js';
import type { RootRef } from './types.js';
import { boardIn } from './watchPresence.js';

export function focusBoard(root: HTMLElement): void {
  boardIn(root)?.focus({ preventScroll: true });
}

/** Hands the board the focus that the root gets, or that a button about to vanish holds. */
export function useBoardFocus(store: GameStore, rootRef: RootRef, autoFocus: boolean): void {
  useEffect(() => {
    const root = rootRef.current!;
    const stop = stopAll(
      listen(root, 'focus', () => focusBoard(root)),
      store.subscribe(({ game, screen, bot }, before) => {
        if (game.status === before.game.status && screen === before.screen) return;
        // The bot's rounds come and go without moving anyone off its pause button.
        const focused = root.querySelector(bot ? '.rsk-overlay :focus' : ':focus');
        if (focused && !focused.matches(FIELDS)) focusBoard(root);
      }),
    );
    if (autoFocus) root.focus();
    return stop;
  }, [store, rootRef, autoFocus]);
}
