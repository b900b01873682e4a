import { useEffect } from 'react';
import { listen, stopAll } from '../input/dom.js';
import type { Playhead } from '../store/playhead.js';
import { useSelected } from './useSelected.js';

/** Moves a replay on while it plays, and pauses it in a hidden tab. */
export function usePlayback(playhead: Playhead): void {
  const period = useSelected(playhead, ({ isPlaying, game }) => (isPlaying ? game.tickMs : 0));
  useEffect(() => {
    if (!period) return;
    const { advance, control } = playhead.getState();
    const timer = setInterval(advance, period);
    return stopAll([
      () => clearInterval(timer),
      listen(document, 'visibilitychange', () => control({ isPlaying: false })),
    ]);
  }, [playhead, period]);
}
