'use client';

import { forwardRef, useEffect, useImperativeHandle, useMemo, useRef, type ReactNode } from 'react';
import { messageOf } from '../../engine/replay/decode.js';
import { loadFilm } from '../../engine/replay/film.js';
import { useAutoPause } from '../../hooks/useAutoPause.js';
import { useGameLoop } from '../../hooks/useGameLoop.js';
import { replayEnglish } from '../../locales/en.js';
import { createUnshuffledStore } from '../../store/createGameStore.js';
import { createReplayStores, type ReplayStores } from '../../store/createReplayStores.js';
import type { GameStore } from '../../store/types.js';
import { Board } from '../board/Board.js';
import { Stat } from '../panels/ScorePanel.js';
import { part } from '../part.js';
import { GameRoot, type LookProps } from '../root/GameRoot.js';
import { Styles } from '../root/Styles.js';
import { useView } from '../root/view.js';
import css from './SnakeReplay.css?inline';
import { Transport } from './Transport.js';

/** The props of `<SnakeReplay>`. Other `div` props go to the root. */
export interface SnakeReplayProps extends LookProps {
  /** The `replay` that `onGameOver` gave. One that does not verify shows why. */
  replay: string;
  /** Starts to play on mount. */
  autoPlay?: boolean;
  /** Drawn in place of the apple: an emoji, or an `<img>`. */
  food?: ReactNode;
}

type Loaded = (ReplayStores & { lastFrame: number }) | { store: GameStore; reason: string };

function load(replay: string): Loaded {
  try {
    const film = loadFilm(replay);
    return { ...createReplayStores(film), lastFrame: film.lastFrame };
  } catch (error) {
    // Replays come from links and other people: a bad one must not take the page down.
    return { store: createUnshuffledStore({}), reason: messageOf(error) };
  }
}

function Screen({ loaded, food }: { loaded: Loaded; food: ReactNode }): ReactNode {
  const messages = { ...replayEnglish, ...useView('<SnakeReplay>').messages };
  if ('reason' in loaded) {
    return (
      <div role="alert">
        {messages.badReplay} <span lang="en">{loaded.reason}</span>
      </div>
    );
  }
  return (
    <>
      <dl {...part('panel')}>
        <Stat name="score" label={messages.score} select={({ game }) => game.score} />
      </dl>
      <Board food={food} overlay={null} />
      <Transport playhead={loaded.playhead} lastFrame={loaded.lastFrame} />
    </>
  );
}

const NO_KEYS: [] = [];

/** Plays a recorded round back, with play, pause, speed and a scrubber. */
export const SnakeReplay = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeReplayProps>(
  function SnakeReplay({ replay, autoPlay = false, food, className, children, ...rootProps }, ref) {
    const loaded = useMemo(() => load(replay), [replay]);
    const rootRef = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => rootRef.current!, []);
    useGameLoop(loaded.store);
    useAutoPause(loaded.store, rootRef, false, 'off');
    useEffect(() => {
      if (autoPlay && 'playhead' in loaded) loaded.playhead.setState({ isPlaying: true });
    }, [loaded, autoPlay]);

    return (
      <GameRoot
        {...rootProps}
        className={part('replay', className).className}
        store={loaded.store}
        bindings={NO_KEYS}
        hasTimer
        hasSound={false}
        ref={rootRef}
      >
        <Styles css={css} />
        <Screen loaded={loaded} food={food} />
        {children}
      </GameRoot>
    );
  },
);
