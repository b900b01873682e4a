import { useEffect, useState } from 'react';
import { stopAll } from '../input/listen.js';
import { watchSwipes } from '../input/swipe.js';
import type { GameStore } from '../store/types.js';
import { guideFocus } from './duties/guideFocus.js';
import { keepBestScore } from './duties/keepBestScore.js';
import { pauseWhenAway } from './duties/pauseWhenAway.js';
import { reportEvents } from './duties/reportEvents.js';
import { runAutopilot } from './duties/runAutopilot.js';
import { shareDevices } from './duties/shareDevices.js';
import type { Duty } from './types.js';

const DUTIES: Duty[] = [
  reportEvents,
  runAutopilot,
  pauseWhenAway,
  keepBestScore,
  shareDevices,
  watchSwipes,
  guideFocus,
];

/** Sets up each duty once for a store. They share one object of props, which is kept up to date. */
export function useDuties(
  store: GameStore,
  rootRef: { current: HTMLElement | null },
  props: Parameters<Duty>[2],
): void {
  const [latest] = useState({ ...props });
  useEffect(() => {
    // A prop that is no longer given must not linger.
    for (const name in latest) Reflect.deleteProperty(latest, name);
    Object.assign(latest, props);
  });

  const hasAutopilot = !!props.autopilot;
  useEffect(() => {
    const root = rootRef.current!;
    return stopAll([
      ...DUTIES.flatMap((duty) => duty(store, root, latest)),
      () => {
        // StrictMode cleans up too, but only <Activity> also hides the game.
        if (root.closest('[style*="display: none"]')) store.getState().dispatch({ type: 'pause' });
      },
    ]);
  }, [store, rootRef, latest, hasAutopilot]);
}
