import { createStore } from 'zustand/vanilla';
import { readItem, writeItem, type StorageChoice } from '../store/storage.js';

const NAME = 'muted:1';

/** One mute for all the games in a page. */
export const mute = createStore(() => false);

export function recallMute(storage: StorageChoice): void {
  const stored = readItem(storage, NAME);
  if (stored !== undefined) mute.setState(stored === 'true');
}

export function toggleMute(storage: StorageChoice): void {
  mute.setState(!mute.getState());
  writeItem(storage, NAME, String(mute.getState()));
}
