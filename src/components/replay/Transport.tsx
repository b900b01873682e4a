import type { ReactNode } from 'react';
import { useSelected } from '../../hooks/useSelected.js';
import { replayEnglish } from '../../locales/en.js';
import type { Playhead } from '../../store/playhead.js';
import { Button } from '../panels/Button.js';
import { part } from '../part.js';
import { COMMAND_ICONS } from '../pictures/icons.js';
import { useLook } from '../root/look.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

/** Play and pause, the scrubber and the speed. */
export function Transport({ playhead }: { playhead: Playhead }): ReactNode {
  const messages = { ...replayEnglish, ...useLook().messages };
  const { frame, lastFrame, isPlaying, speed, control } = useSelected(playhead, (state) => state);
  return (
    <div {...part('transport')}>
      <Button
        label={isPlaying ? messages.pause : messages.play}
        icon={COMMAND_ICONS[isPlaying ? 'pause' : 'start']}
        onClick={() => control({ isPlaying: !isPlaying, frame: frame === lastFrame ? 0 : frame })}
      />
      <input
        type="range"
        aria-label={messages.scrubber}
        min={0}
        max={lastFrame}
        value={frame}
        onChange={({ target }) => control({ frame: Number(target.value), isPlaying: false })}
      />
      <select
        aria-label={messages.playbackSpeed}
        value={speed}
        onChange={({ target }) => control({ speed: Number(target.value) })}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {`${choice}×`}
          </option>
        ))}
      </select>
    </div>
  );
}
