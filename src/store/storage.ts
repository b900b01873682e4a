/** Where best scores, the mute and named settings are kept. Both methods are synchronous. */
export type ScoreStorage = Pick<Storage, 'getItem' | 'setItem'>;

/** The `storage` prop: `localStorage` by default, and `false` for none. */
export type StorageChoice = ScoreStorage | false | undefined;

/** The result of `act`, or `undefined` where there is no storage, or it is blocked or full. */
function withStorage<T>(storage: StorageChoice, act: (storage: ScoreStorage) => T): T | undefined {
  try {
    // Merely naming `localStorage` throws where it is blocked.
    return storage === false ? undefined : act(storage ?? localStorage);
  } catch {
    return undefined;
  }
}

/** `null` if nothing is stored under this name, and `undefined` if the storage cannot be read. */
export const readItem = (storage: StorageChoice, name: string): string | null | undefined =>
  withStorage(storage, (open) => open.getItem(`react-snake-kit:${name}`));

export const writeItem = (storage: StorageChoice, name: string, value: string): void =>
  withStorage(storage, (open) => open.setItem(`react-snake-kit:${name}`, value));
