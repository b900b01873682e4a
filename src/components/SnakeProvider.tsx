import { forwardRef, useImperativeHandle, useRef, useState, type ReactNode } from 'react';
import { GameContext } from '../hooks/useGame.js';
import { useGameStore } from '../hooks/useGameStore.js';
import { useSelected } from '../hooks/useSelected.js';
import { resolveBindings } from '../input/bindings.js';
import { pressKey } from '../input/keyboard.js';
import { hasTwoPlayers } from '../store/selectors.js';
import {
  LOOK_CHECKS,
  PLAY_CHECKS,
  takeProps,
  type DivProps,
  type Given,
  type LookOptions,
  type PlayOptions,
} from './props.js';
import { Announcer } from './root/Announcer.js';
import { Behaviours } from './root/Behaviours.js';
import { Root } from './root/Root.js';

/** The props of `<SnakeProvider>`. Other `div` props go to the root. */
export interface SnakeProviderProps extends Given<PlayOptions>, Given<LookOptions>, DivProps {}

/** A whole game but for its parts: lay out `<Board>` and the others inside it as you like. */
export const SnakeProvider = forwardRef<HTMLDivElement, SnakeProviderProps>(
  function SnakeProvider(props, ref): ReactNode {
    const [play, others] = takeProps<PlayOptions, SnakeProviderProps>(PLAY_CHECKS, props);
    const [look, divProps] = takeProps<LookOptions, typeof others>(LOOK_CHECKS, others);
    const { store, config } = useGameStore(play.store, play);
    const { preset } = (config ?? store.getState().hostConfig).options;
    const rootRef = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => rootRef.current!, []);
    const [slot, setSlot] = useState<HTMLElement | null>(null);

    const needs = {
      hasSpeeds: useSelected(store, ({ game }) => game.rules.speeds !== null),
      hasTwoPlayers: useSelected(store, ({ game }) => hasTwoPlayers(game)),
    };
    const bindings = play.keyboard === 'off' ? [] : resolveBindings(needs, preset?.keys, play.keys);
    const { sound, storage } = play;

    return (
      <GameContext.Provider value={{ store, preset, bindings, sound, storage, slot, setSlot }}>
        <Root
          tabIndex={-1}
          {...divProps}
          source={store}
          look={{
            ...look,
            theme: look.theme ?? preset?.theme,
            smooth: look.smooth ?? preset?.smooth,
          }}
          ref={rootRef}
          onKeyDown={(event) => {
            divProps.onKeyDown?.(event);
            pressKey(store, bindings, event.nativeEvent);
          }}
        >
          <Behaviours
            store={store}
            config={config}
            rootRef={rootRef}
            props={{ ...play, bindings }}
          />
          {divProps.children}
          <Announcer />
        </Root>
      </GameContext.Provider>
    );
  },
);
