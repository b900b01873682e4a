'use client';

import { forwardRef, useImperativeHandle, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { resolveBindings } from '../input/bindings.js';
import { pressKey } from '../input/keyboard.js';
import type { KeyBindings } from '../presets/types.js';
import { createUnshuffledStore } from '../store/createGameStore.js';
import type { GameStore, GameStoreOptions } from '../store/types.js';
import { Announcer } from './root/Announcer.js';
import { Behaviour, type BehaviourProps } from './root/Behaviour.js';
import { GameRoot, type LookProps } from './root/GameRoot.js';

/** The props of `<SnakeProvider>`. Other `div` props go to the root. */
export interface SnakeProviderProps extends GameStoreOptions, BehaviourProps, LookProps {
  /** A store from `createGameStore`, in place of `preset`, `rules`, `seed` and `position`. */
  store?: GameStore;
  /** Other keys for some commands, such as `{ pause: ['x'] }`. An empty list unbinds. */
  keys?: KeyBindings;
}

/** A whole game but for its parts: lay out `<Board>` and the others inside it as you like. */
export const SnakeProvider = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeProviderProps>(
  function SnakeProvider(
    {
      store: hostStore,
      preset,
      rules,
      seed,
      position,
      keys,
      clock,
      keyboard,
      paused,
      autoPause,
      autoFocus,
      storage,
      autopilot,
      sound,
      onStart,
      onEat,
      onGameOver,
      onStatusChange,
      onKeyDown,
      children,
      ...rootProps
    },
    ref,
  ) {
    const options = hostStore ? null : { preset, rules, seed, position };
    const [ownStore] = useState(() => createUnshuffledStore(options ?? {}));
    const store = hostStore ?? ownStore;

    const rootRef = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => rootRef.current!, []);

    const presetKeys = useStore(store, (state) => state.options.preset?.keys);
    const speeds = useStore(store, ({ game }) => game.rules.speeds);
    const bindings = useMemo(
      () => (keyboard === 'off' ? [] : resolveBindings(speeds, presetKeys, keys)),
      [keyboard, speeds, presetKeys, keys],
    );

    return (
      <GameRoot
        tabIndex={-1}
        {...rootProps}
        {...{ store, bindings }}
        hasTimer={clock !== 'manual'}
        hasSound={sound !== undefined}
        ref={rootRef}
        onKeyDown={(event) => {
          onKeyDown?.(event);
          pressKey(store, bindings, event.nativeEvent);
        }}
      >
        <Behaviour
          {...{
            rootRef,
            options,
            clock,
            keyboard,
            paused,
            autoPause,
            autoFocus,
            storage,
            autopilot,
          }}
          {...{ sound, onStart, onEat, onGameOver, onStatusChange }}
        />
        {children}
        <Announcer />
      </GameRoot>
    );
  },
);
