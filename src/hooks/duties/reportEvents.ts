import { hasEaten } from '../../engine/inspect.js';
import { hasEnded } from '../../engine/reducer.js';
import { encodeReplay } from '../../engine/replay/record.js';
import type { Watcher } from '../../store/types.js';
import type { Duty } from '../types.js';

export const reportEvents: Duty = (store, _root, props) => {
  const watcher: Watcher = ({ game, bot, recording }, before, due) => {
    if (bot) return;
    const { status, score, cause } = game;
    if (hasEaten(game, before.game)) due.push(() => props.onEat?.(game));
    if (status !== before.game.status) {
      due.push(() => props.onStatusChange?.(game));
      if (before.game.status === 'ready') due.push(() => props.onStart?.(game));
      if (hasEnded(game)) {
        due.push(() =>
          props.onGameOver?.({ score, cause, won: !cause, replay: encodeReplay(game, recording) }),
        );
      }
    }
  };

  const { watchers } = store.getState();
  watchers.add(watcher);
  return [() => watchers.delete(watcher)];
};
