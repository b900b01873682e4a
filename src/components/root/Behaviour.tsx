'use client';

import { useEffect } from 'react';
import type { Bot } from '../../engine/autopilot/createAutopilot.js';
import type { KeyboardMode, RootRef } from '../../hooks/types.js';
import { useAutoPause } from '../../hooks/useAutoPause.js';
import { useAutopilot } from '../../hooks/useAutopilot.js';
import { useBestScore } from '../../hooks/useBestScore.js';
import { useBoardFocus } from '../../hooks/useBoardFocus.js';
import { useCallbacks, type GameCallbacks } from '../../hooks/useCallbacks.js';
import { useGameLoop } from '../../hooks/useGameLoop.js';
import { useHostPause } from '../../hooks/useHostPause.js';
import { useOptions } from '../../hooks/useOptions.js';
import { useSharedDevices } from '../../hooks/useSharedDevices.js';
import type { Sound } from '../../sound/types.js';
import type { ScoreStorage } from '../../store/bestScores.js';
import { useGameStore } from '../../store/context.js';
import type { GameStoreOptions } from '../../store/types.js';
import { useView } from './view.js';

/** How the game behaves in its page. */
export interface BehaviourProps extends GameCallbacks {
  /** `'manual'`: only dispatched ticks move the game, for stories and tests. */
  clock?: 'interval' | 'manual';
  /** Keys act while the game has `'focus'`, anywhere on the `'page'`, or are `'off'`. */
  keyboard?: KeyboardMode;
  /** While true the player cannot start or resume. When it turns false the game waits for them. */
  paused?: boolean;
  /** `false`: pause only in a hidden tab, and not when out of view or out of focus. */
  autoPause?: boolean;
  /** Focuses the board on mount. */
  autoFocus?: boolean;
  /** Where best scores are kept: `localStorage` by default, `false` for memory only. */
  storage?: ScoreStorage | false;
  /** Plays until the visitor joins in: `createAutopilot`, or any function that makes a bot. */
  autopilot?: () => Bot;
  /** Sound effects, with a mute button: the imported `beeps`. */
  sound?: Sound;
}

interface Wiring {
  rootRef: RootRef;
  /** `null` when the host brings its own store. */
  options: GameStoreOptions | null;
}

/**
 * Every effect of a game. It is the root's first child, so all of them are in place before any
 * effect of the host's own children can dispatch.
 */
export function Behaviour({
  rootRef,
  options,
  clock,
  keyboard = 'focus',
  paused = false,
  autoPause = true,
  autoFocus = false,
  storage,
  autopilot,
  sound,
  ...callbacks
}: BehaviourProps & Wiring): null {
  const store = useGameStore('Behaviour');
  useCallbacks(store, callbacks);
  useOptions(options && store, options ?? {});
  useGameLoop(clock === 'manual' ? null : store);
  useHostPause(store, rootRef, paused);
  useAutoPause(store, rootRef, autoPause, keyboard);
  useAutopilot(store, rootRef, autopilot, autoPause);
  useBestScore(store, storage);
  useSharedDevices(store, rootRef, keyboard, useView('Behaviour').bindings);
  useBoardFocus(store, rootRef, autoFocus);
  useEffect(() => sound?.(store, rootRef.current!), [sound, store, rootRef]);
  return null;
}
