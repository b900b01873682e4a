import { useMemo, useState } from 'react';
import { resolveConfig, type Config } from '../store/config.js';
import { createUnshuffledStore } from '../store/createGameStore.js';
import type { GameStore, GameStoreOptions } from '../store/types.js';

/** The host's store, or else one of the component's own, with the config that its props ask for. */
export function useGameStore(
  hostStore: GameStore | undefined,
  { preset, rules, seed, position, modes }: GameStoreOptions,
): { store: GameStore; config: Config | undefined } {
  const config = useMemo(
    () => (hostStore ? undefined : resolveConfig({ preset, rules, seed, position, modes })),
    [hostStore, preset, rules, seed, position, modes],
  );
  const [ownStore, setOwnStore] = useState(() => config && createUnshuffledStore(config));
  const store = hostStore ?? ownStore ?? createUnshuffledStore(config!);
  if (!hostStore && !ownStore) setOwnStore(store);
  return { store, config };
}
