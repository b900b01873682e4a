import { useEffect, useState } from 'react';
import {
  createGameStore,
  restoreRound,
  saveRound,
  SnakeGame,
  type GameStore,
  type SnakeGameProps,
} from 'react-snake-kit';

const KEY = 'snake-round';

function read(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null; // Storage is blocked.
  }
}

function write(round: string | null): void {
  try {
    if (round) localStorage.setItem(KEY, round);
    else localStorage.removeItem(KEY);
  } catch {
    // Storage is blocked or full. The game goes on without it.
  }
}

/** Restores the stored round, and keeps it up to date. Returns what stops that. */
function keepRound(store: GameStore): () => void {
  // With no text, or a damaged one, the new game stays as it is.
  restoreRound(store, read());

  let saved = saveRound(store);
  const save = () => {
    const round = saveRound(store);
    // An idle game writes nothing, so it cannot wipe the round of another tab.
    if (round !== saved) write(round);
    saved = round;
  };

  // A phone kills a hidden tab without an event, but hiding it has paused the round, and so saved it.
  const unsubscribe = store.subscribe(({ game }, { game: before }) => {
    if (game.status !== before.status || game.score !== before.score) save();
  });
  addEventListener('pagehide', save);
  return () => {
    unsubscribe();
    removeEventListener('pagehide', save);
    save();
  };
}

export function AcrossReload(props: SnakeGameProps) {
  // The rules, seed and modes go here.
  const [store] = useState(() => createGameStore());
  // In an effect, since a server has no storage. Running twice, as in StrictMode, does no harm.
  useEffect(() => keepRound(store), [store]);
  return <SnakeGame {...props} store={store} />;
}
