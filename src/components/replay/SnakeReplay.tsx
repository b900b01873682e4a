import { forwardRef, useEffect, useMemo, useState, type ReactNode } from 'react';
import { messageOf } from '../../engine/checks.js';
import type { Mode } from '../../engine/modes/types.js';
import { usePlayback } from '../../hooks/usePlayback.js';
import { replayEnglish } from '../../locales/en.js';
import { createPlayhead, type Playhead } from '../../store/playhead.js';
import { Field } from '../board/Field.js';
import { Figures } from '../panels/Figures.js';
import { part } from '../part.js';
import {
  LOOK_CHECKS,
  modesIn,
  takeProps,
  type DivProps,
  type Given,
  type LookOptions,
  type ModeList,
} from '../props.js';
import { useLook } from '../root/look.js';
import { Root } from '../root/Root.js';
import { Styles } from '../root/Styles.js';
import css from './SnakeReplay.css?inline';
import { Transport } from './Transport.js';

/** The props of `<SnakeReplay>`. Other `div` props go to the root. */
export interface SnakeReplayProps extends Given<LookOptions>, DivProps {
  /** The `replay` that `onGameOver` gave. One that does not verify shows why. */
  replay: string;
  /** The modes that it may have been played with. Their options come from the replay. */
  modes?: ModeList | null | false | undefined;
  /** Starts to play on mount. */
  autoPlay?: boolean | undefined;
  /** Drawn in place of the apple: an emoji, or an `<img>`. */
  food?: ReactNode;
}

function load(replay: string, modes: readonly Mode[]): { playhead?: Playhead; reason?: string } {
  try {
    return { playhead: createPlayhead(replay, modes) };
  } catch (error) {
    // Replays come from links and other people: a bad one must not take the page down.
    return { reason: messageOf(error) };
  }
}

/** The same list for as long as it names the same modes, even if it is written inline. */
function useSteady(modes: readonly Mode[]): readonly Mode[] {
  const [steady, setSteady] = useState(modes);
  const namesIn = (list: readonly Mode[]): string =>
    list.map(({ id, version }) => `${id} ${version}`).join();
  if (namesIn(steady) === namesIn(modes)) return steady;
  setSteady(modes);
  return modes;
}

function Player({
  playhead,
  autoPlay = false,
  food,
}: { playhead: Playhead } & Pick<SnakeReplayProps, 'autoPlay' | 'food'>): ReactNode {
  const { messages } = useLook();
  usePlayback(playhead);
  useEffect(() => playhead.getState().control({ isPlaying: autoPlay }), [playhead, autoPlay]);
  return (
    <>
      <Figures />
      <Field food={food} board={{ role: 'img', 'aria-label': messages.board }} />
      <Transport playhead={playhead} />
    </>
  );
}

/** Plays a recorded round back, with play, pause, speed and a scrubber. */
export const SnakeReplay = forwardRef<HTMLDivElement, SnakeReplayProps>(function SnakeReplay(
  { replay, modes: given, autoPlay, food, children, ...props },
  ref,
): ReactNode {
  const [look, divProps] = takeProps<LookOptions, typeof props>(LOOK_CHECKS, props);
  const modes = useSteady(modesIn(given, 'modes'));
  const { playhead, reason } = useMemo(() => load(replay, modes), [replay, modes]);

  return (
    <Root {...part('replay', divProps)} source={playhead} look={look} ref={ref}>
      <Styles css={css} />
      {playhead ? (
        <Player playhead={playhead} autoPlay={autoPlay} food={food} />
      ) : (
        <div role="alert">
          <span>{`${look.messages?.badReplay ?? replayEnglish.badReplay} `}</span>
          <span lang="en">{reason}</span>
        </div>
      )}
      {children}
    </Root>
  );
});
