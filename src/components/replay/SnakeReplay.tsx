import { forwardRef, useEffect, useMemo, type ReactNode } from 'react';
import { messageOf } from '../../engine/replay/decode.js';
import { loadFilm } from '../../engine/replay/film.js';
import { replayEnglish } from '../../locales/en.js';
import { createReplayStores, type ReplayStores } from '../../store/createReplayStores.js';
import { Board } from '../board/Board.js';
import { ScorePanel } from '../panels/ScorePanel.js';
import { part } from '../part.js';
import { Styles } from '../root/Styles.js';
import { SnakeProvider, type LookProps } from '../SnakeProvider.js';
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

function load(replay: string): { stores?: ReplayStores; reason?: string } {
  try {
    return { stores: createReplayStores(loadFilm(replay)) };
  } catch (error) {
    // Replays come from links and other people: a bad one must not take the page down.
    return { reason: messageOf(error) };
  }
}

/** Plays a recorded round back, with play, pause, speed and a scrubber. */
export const SnakeReplay = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeReplayProps>(
  ({ replay, autoPlay = false, food, children, ...props }, ref) => {
    const { stores, reason } = useMemo(() => load(replay), [replay]);
    useEffect(() => stores?.playhead.setState({ isPlaying: autoPlay }), [stores, autoPlay]);

    return (
      <SnakeProvider
        {...part('replay', props)}
        store={stores?.store}
        keyboard="off"
        storage={false}
        autoPause={false}
        ref={ref}
      >
        <Styles css={css} />
        {stores ? (
          <>
            <ScorePanel />
            <Board food={food} overlay={null} />
            <Transport {...stores} />
          </>
        ) : (
          <div role="alert">
            {props.messages?.badReplay ?? replayEnglish.badReplay} <span lang="en">{reason}</span>
          </div>
        )}
        {children}
      </SnakeProvider>
    );
  },
);
