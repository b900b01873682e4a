import { useEffect } from 'react';
import type { Bindings } from '../input/bindings.js';
import { watchGamepads } from '../input/gamepad.js';
import { comesFrom, pressKey } from '../input/keyboard.js';
import { hasGamepad, hasPageKeys, takeSeat } from '../input/lastUsed.js';
import { listen, stopAll, windowOf } from '../input/listen.js';
import type { GameStore } from '../store/types.js';
import type { KeyboardMode, RootRef } from './types.js';
import { useLatest } from './useLatest.js';

/** Gamepads, and the keys of the whole page. Of several games, the one last used gets them. */
export function useSharedDevices(
  store: GameStore,
  rootRef: RootRef,
  keyboard: KeyboardMode,
  bindings: Bindings,
): void {
  const latestBindings = useLatest(bindings);

  useEffect(() => {
    const root = rootRef.current!;
    const seat = { takesPageKeys: keyboard === 'page' };
    return stopAll(
      takeSeat(seat, store, root),
      watchGamepads(
        windowOf(root),
        (command) => hasGamepad(seat) && store.getState().send(command),
      ),
      listen(root.ownerDocument, 'keydown', (event) => {
        // A key pressed inside any game is that game's own affair.
        if (!hasPageKeys(seat) || comesFrom(event, '.rsk-game') || store.getState().isHeld) return;
        pressKey(store, latestBindings.current, event);
      }),
    );
  }, [store, rootRef, keyboard, latestBindings]);
}
