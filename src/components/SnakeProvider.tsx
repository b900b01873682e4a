import {
  forwardRef,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type HTMLAttributes,
} from 'react';
import type { BehaviourProps } from '../hooks/types.js';
import { useScene } from '../hooks/useScene.js';
import { resolveBindings } from '../input/bindings.js';
import { pressKey } from '../input/keyboard.js';
import { gameEnglish } from '../locales/en.js';
import type { Messages } from '../locales/types.js';
import type { KeyBindings } from '../presets/types.js';
import { GameContext } from '../store/context.js';
import { createUnshuffledStore } from '../store/createGameStore.js';
import { override } from '../store/mergeRules.js';
import type { GameStore, GameStoreOptions } from '../store/types.js';
import type { Theme } from '../themes/types.js';
import css from './game.css?inline';
import { part } from './part.js';
import { Announcer } from './root/Announcer.js';
import { Behaviour } from './root/Behaviour.js';
import { Styles } from './root/Styles.js';
import type { View } from './root/view.js';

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

/** The props of `<SnakeProvider>`. Other `div` props go to the root. */
export interface SnakeProviderProps extends GameStoreOptions, BehaviourProps, LookProps {
  /** A store from `createGameStore`, in place of `preset`, `rules`, `seed` and `position`. */
  store?: GameStore;
  /** Other keys for some commands, such as `{ pause: ['x'] }`. An empty list unbinds. */
  keys?: KeyBindings;
}

/** A whole game but for its parts: lay out `<Board>` and the others inside it as you like. */
export const SnakeProvider = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeProviderProps>(
  (props, ref) => {
    // The last two lines of names are for <Behaviour>; they are named only to keep them off the div.
    // prettier-ignore
    const {
      store: hostStore, preset, rules, seed, position, keys, clock, keyboard, sound,
      theme, messages, smooth, nonce, injectStyles = true,
      paused, autoPause, autoFocus, storage, autopilot,
      onStart, onEat, onGameOver, onStatusChange,
      ...divProps
    } = props;
    const options = useMemo(
      () => ({ preset, rules, seed, position }),
      [preset, rules, seed, position],
    );
    const [ownStore] = useState(() => createUnshuffledStore(options));
    const store = hostStore ?? ownStore;
    const rootRef = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => rootRef.current!, []);

    const scene = useScene(store);
    const inForce = scene.options.preset;
    // A server and hydration see the store's first state, in which no game has set this yet.
    const isHydrated = scene.isHeld !== undefined;
    const bindings =
      keyboard === 'off' ? [] : resolveBindings(scene.game.rules.speeds, inForce?.keys, keys);
    const view: View = {
      store,
      scene,
      messages: override(gameEnglish, messages),
      bindings,
      glides: smooth ?? inForce?.smooth ?? true,
      hasTimer: clock !== 'manual',
      sound,
      nonce,
      injectStyles,
      mayInline: isHydrated || (injectStyles && !nonce),
    };

    const look = theme ?? inForce?.theme ?? 'auto';
    const {
      name,
      css: themeCss = '',
      ...tokens
    }: Theme = typeof look === 'string' ? { name: look } : look;
    const fallbacks = Object.entries(override<Theme>({}, tokens)).map(
      ([token, value]): [string, string] => [`--_${token}`, `var(--snake-${token},${value})`],
    );

    return (
      <GameContext.Provider value={view}>
        {/* eslint-disable-next-line jsx-a11y/no-static-element-interactions -- keys bubble here from the board */}
        <div
          lang={view.messages.lang}
          tabIndex={-1}
          {...part('game', divProps)}
          data-status={scene.game.status}
          data-look={name}
          style={
            view.mayInline ? { ...Object.fromEntries(fallbacks), ...divProps.style } : undefined
          }
          ref={rootRef}
          onKeyDown={(event) => {
            divProps.onKeyDown?.(event);
            pressKey(store, bindings, event.nativeEvent);
          }}
        >
          <Behaviour
            {...props}
            {...{ store, rootRef, bindings }}
            options={hostStore ? undefined : options}
          />
          <Styles css={css + themeCss} />
          {divProps.children}
          <Announcer />
        </div>
      </GameContext.Provider>
    );
  },
);
