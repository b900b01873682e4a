import { useEffect } from 'react';
import { hasEnded } from '../engine/reducer.js';
import { encodeReplay } from '../engine/replay/record.js';
import type { Cause, GameState } from '../engine/types.js';
import type { GameStore, GameStoreState } from '../store/types.js';
import { useLatest } from './useLatest.js';

/** How a round ended. */
export interface GameResult {
  score: number;
  /** `null` after a win. */
  cause: Cause | null;
  won: boolean;
  /** The whole round as URL-safe text, for `verifyReplay` and `<SnakeReplay>`. */
  replay: string;
}

/** Each is called once per event of the player's own rounds. */
export interface GameCallbacks {
  /** A round began. */
  onStart?: (game: GameState) => void;
  /** The snake ate a food or a bonus. */
  onEat?: (game: GameState) => void;
  /** A round was lost, quit or won. */
  onGameOver?: (result: GameResult) => void;
  /** `game.status` changed. */
  onStatusChange?: (game: GameState) => void;
}

export const hasEaten = (game: GameState, before: GameState): boolean =>
  game.steps > before.steps && game.length > before.length;

export function useCallbacks(store: GameStore, callbacks: GameCallbacks): void {
  const latest = useLatest(callbacks);

  useEffect(() => {
    // A callback may dispatch or throw. The calls that are due still come, once each and in order.
    const due: (() => void)[] = [];
    const callDue = (): void => {
      try {
        due[0]?.();
      } finally {
        if (due.shift()) callDue();
      }
    };

    const watcher = (
      { game, bot, recording }: GameStoreState,
      { game: before }: GameStoreState,
    ): void => {
      if (bot) return;
      const { onStart, onEat, onGameOver, onStatusChange } = latest.current;
      const { status, score, cause } = game;
      const isIdle = !due.length;
      if (hasEaten(game, before)) due.push(() => onEat?.(game));
      if (status !== before.status) {
        due.push(() => onStatusChange?.(game));
        if (before.status === 'ready') due.push(() => onStart?.(game));
        if (hasEnded(game)) {
          due.push(() =>
            onGameOver?.({
              score,
              cause,
              won: status === 'won',
              replay: encodeReplay(game, recording),
            }),
          );
        }
      }
      if (isIdle) callDue();
    };

    const { watchers } = store.getState();
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }, [store, latest]);
}
