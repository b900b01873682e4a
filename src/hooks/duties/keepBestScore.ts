import { listen } from '../../input/listen.js';
import { reconcileBest } from '../../store/bestScores.js';
import type { Duty } from '../types.js';

/** The `storage` event tells other tabs of a record, but not the other games in this one. */
const gamesInPage = new Set<() => void>();

export const keepBestScore: Duty = (store, _root, props) => {
  const sync = (): void => {
    const { game, best: shown } = store.getState();
    // A start laid out by hand can be as easy as its author likes, so it counts for no stored best.
    if (game.position || props.storage === false) return;
    const best = reconcileBest(props.storage, game.rules, shown);
    if (best > shown) store.setState({ best, isRecord: false });
  };

  sync();
  gamesInPage.add(sync);
  return [
    () => gamesInPage.delete(sync),
    listen(window, 'storage', (event) => event.newValue && sync()),
    store.subscribe(({ game, best }, before) => {
      if (best === before.best && game.rules === before.game.rules) return;
      // This game goes first, so that the others read what it wrote.
      for (const syncGame of new Set([sync, ...gamesInPage])) syncGame();
    }),
  ];
};
