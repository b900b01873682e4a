import { useEffect, useRef } from 'react';
import type { Bot } from '../engine/autopilot/createAutopilot.js';
import { hasEnded } from '../engine/reducer.js';
import { stopAll } from '../input/listen.js';
import type { GameStore } from '../store/types.js';
import type { RootRef } from './types.js';
import { useLatest } from './useLatest.js';
import { watchPresence } from './watchPresence.js';

const REST_BETWEEN_ROUNDS_MS = 1500;

/** Lets a bot play round after round, until a command from the visitor takes it out of the store. */
export function useAutopilot(
  store: GameStore,
  rootRef: RootRef,
  createBot: (() => Bot) | undefined,
  autoPause: boolean,
): void {
  const latest = useLatest(createBot);
  const isWanted = createBot !== undefined;
  const visitorJoined = useRef(false);

  useEffect(() => {
    if (!isWanted || visitorJoined.current || store.getState().game.status !== 'ready') return;
    const { dispatch } = store.getState();
    let isAway = false;
    /** Paused by this hook, not by the visitor. */
    let isResting = false;
    let timer: ReturnType<typeof setTimeout> | undefined;

    const drive = (): void => {
      clearTimeout(timer);
      const { game, bot, isHeld } = store.getState();
      if (!bot) {
        visitorJoined.current = true;
      } else if (isAway || isHeld) {
        isResting ||= game.status === 'running';
        dispatch({ type: 'pause' });
      } else if (game.status === 'ready') {
        store.setState({ bot: latest.current?.() });
        dispatch({ type: 'start' });
      } else if (hasEnded(game)) {
        timer = setTimeout(() => dispatch({ type: 'restart' }), REST_BETWEEN_ROUNDS_MS);
      } else if (isResting) {
        isResting = false;
        dispatch({ type: 'resume' });
      }
    };

    store.setState({ bot: latest.current?.() });
    return stopAll(
      store.subscribe(({ game, isHeld }, before) => {
        if (game.status !== before.game.status || isHeld !== before.isHeld) drive();
      }),
      watchPresence(rootRef.current!, autoPause, (away) => {
        isAway = away;
        drive();
      }),
      () => {
        clearTimeout(timer);
        if (!store.getState().bot) return;
        dispatch({ type: 'restart' });
        store.setState({ bot: null });
      },
    );
  }, [store, rootRef, latest, isWanted, autoPause]);
}
