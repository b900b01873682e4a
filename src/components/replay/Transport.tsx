import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { replayEnglish } from '../../locales/en.js';
import type { ReplayStores } from '../../store/createReplayStores.js';
import { part } from '../part.js';
import { useView } from '../root/view.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

/** Play and pause, the scrubber and the speed. */
export function Transport({ playhead, lastFrame }: ReplayStores): ReactNode {
  const messages = { ...replayEnglish, ...useView().messages };
  const { frame, isPlaying, speed } = useStore(playhead);
  return (
    <div {...part('transport')}>
      <button
        {...part('button')}
        type="button"
        onClick={({ currentTarget }) => {
          playhead.setState({ isPlaying: !isPlaying, frame: frame === lastFrame ? 0 : frame });
          // A game hands the focus to its board when it starts, but this board takes no keys.
          currentTarget.focus();
        }}
      >
        {isPlaying ? messages.pause : messages.play}
      </button>
      <input
        type="range"
        aria-label={messages.scrubber}
        min={0}
        max={lastFrame}
        value={frame}
        onChange={({ target }) =>
          playhead.setState({ frame: Number(target.value), isPlaying: false })
        }
      />
      <select
        aria-label={messages.playbackSpeed}
        value={speed}
        onChange={({ target }) => playhead.setState({ speed: Number(target.value) })}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </select>
    </div>
  );
}
