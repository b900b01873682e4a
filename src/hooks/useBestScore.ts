import { useEffect, useState } from 'react';
import { listen, stopAll } from '../input/listen.js';
import { bestScoreKey, reconcileBest, type ScoreStorage } from '../store/bestScores.js';
import type { GameStore } from '../store/types.js';
import { useLatest } from './useLatest.js';

/** The `storage` event tells other tabs of a record, but not the other games in this one. */
const gamesInPage = new Set<() => void>();

export function useBestScore(store: GameStore, storage: ScoreStorage | false | undefined): void {
  const latestStorage = useLatest(storage);
  const [remembered] = useState(() => new Map<string, number>());

  useEffect(() => {
    const sync = (): void => {
      const { game, best: shown } = store.getState();
      // A start laid out by hand can be as easy as its author likes, so it counts for no stored best.
      if (game.position) return;
      const key = bestScoreKey(game.rules);
      let best = Math.max(shown, remembered.get(key) ?? 0);
      if (latestStorage.current !== false) best = reconcileBest(latestStorage.current, key, best);
      remembered.set(key, best);
      if (best > shown) store.setState({ best, isRecord: false });
    };

    sync();
    gamesInPage.add(sync);
    return stopAll(
      () => gamesInPage.delete(sync),
      listen(window, 'storage', (event) => event.newValue !== null && sync()),
      store.subscribe(({ game, best }, before) => {
        if (best === before.best && game.rules === before.game.rules) return;
        sync();
        for (const syncOther of gamesInPage) if (syncOther !== sync) syncOther();
      }),
    );
  }, [store, latestStorage, remembered]);
}
