import { hasEnded } from '../engine/inspect.js';
import { outcomeOf } from '../engine/outcome.js';
import { encodeReplay } from '../engine/replay/record.js';
import { snakeOf } from '../engine/snake.js';
import { eventsBetween } from '../store/selectors.js';
import type { Watcher } from '../store/types.js';
import type { Behaviour } from './types.js';

/** Each callback has a watcher of its own, so that one that throws does not silence the rest. */
export const callHost: Behaviour = ({ store, props }) => {
  const watchers: Watcher[] = [
    ({ game }, before) => {
      for (const event of eventsBetween(game, before.game)) {
        if (event.type !== 'eat' || snakeOf(game, event.player)?.isComputer) continue;
        const { type, ...meal } = event;
        props().onEat?.(game, meal);
      }
    },
    ({ game }, before) => {
      if (game.status !== before.game.status) props().onStatusChange?.(game);
    },
    ({ game }, before) => {
      if (game.status === 'running' && before.game.status === 'ready') props().onStart?.(game);
    },
    ({ game, recording }, before) => {
      if (!hasEnded(game) || hasEnded(before.game)) return;
      const { length, elapsedMs } = game;
      props().onGameOver?.({
        ...outcomeOf(game),
        replay: encodeReplay(game, recording),
        length,
        elapsedMs,
      });
    },
  ];
  return watchers.map((watcher) =>
    store.getState().watch((now, before) => {
      if (!now.demo && !before.demo) watcher(now, before);
    }),
  );
};
