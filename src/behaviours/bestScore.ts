import type { Setup } from '../engine/createGame.js';
import { namesOf } from '../engine/modeList.js';
import { fingerprint } from '../engine/random.js';
import { DEFAULT_RULES } from '../engine/resolveRules.js';
import type { Rules } from '../engine/types.js';
import { listen } from '../input/dom.js';
import { readItem, writeItem, type StorageChoice } from '../store/storage.js';
import type { GameStore } from '../store/types.js';
import type { Behaviour } from './types.js';

/** Where a game's best score is kept, and what stood there at the last look. */
interface Place {
  storage: StorageChoice;
  name: string;
  seen?: string | null | undefined;
}

/** This outlasts the behaviour, which starts afresh with each new `storage`. */
const lastPlaces = new WeakMap<GameStore, Place>();

/** The `storage` event tells other tabs of a record, but not the other games in this one. */
const gamesInPage = new Set<(name: string) => void>();

/** Only the rules that differ from the defaults count, so that a new rule changes no name. */
function nameFor({ rules, modes }: Setup): string {
  // Cast: Object.entries forgets the type of the keys.
  const changed = Object.entries(rules).filter(
    ([name, value]) => value !== DEFAULT_RULES[name as keyof Rules],
  );
  return modes.length
    ? `best:2:${fingerprint(JSON.stringify([changed, namesOf(modes)]))}`
    : `best:1:${fingerprint(JSON.stringify(changed))}`;
}

const read = ({ storage, name }: Place): Place['seen'] => readItem(storage, name);

function scoreIn(text: Place['seen']): number {
  const score = Number(text);
  return Number.isSafeInteger(score) && score > 0 ? score : 0;
}

/** Shows the stored best score, and stores each score that beats it. Nothing else is ever written. */
export const keepBestScore: Behaviour = ({ store, props }) => {
  const { update, watch } = store.getState();
  let place: Place;

  const refresh = (): void => {
    const text = read(place);
    const wasCleared = typeof place.seen === 'string' && text === null;
    place.seen = text;
    const best = scoreIn(text);
    if (wasCleared || best > store.getState().best) update({ best, isRecord: false });
  };

  const open = (): void => {
    const { config, game } = store.getState();
    const last = lastPlaces.get(store);
    // A start laid out by hand can be as easy as its author likes, so it counts for no stored best.
    const storage = config.setup.position ? false : props().storage;
    place = { storage, name: nameFor(config.setup) };
    lastPlaces.set(store, place);
    if (last?.name === place.name) {
      // A storage written inline is new at each render, so two are told apart by what they hold.
      if (last.storage === storage || read(last) === read(place)) place.seen = last.seen;
      else update({ best: 0, isRecord: false, countsForBest: game.status === 'ready' });
    }
    refresh();
  };

  const hearOfRecord = (name: string): void => {
    if (name === place.name) refresh();
  };

  const save = (best: number): void => {
    place.seen = read(place);
    const stored = scoreIn(place.seen);
    if (stored > best) update({ best: stored, isRecord: false });
    if (stored >= best || place.storage === false) return;
    writeItem(place.storage, place.name, String(best));
    for (const hear of gamesInPage) if (hear !== hearOfRecord) hear(place.name);
  };

  open();
  gamesInPage.add(hearOfRecord);
  return [
    () => gamesInPage.delete(hearOfRecord),
    // A host's own storage may keep the score under a longer key.
    listen(window, 'storage', ({ key }) => (!key || key.includes(place.name)) && refresh()),
    watch(({ game, config, best, isRecord }, before) => {
      if (config !== before.config) open();
      else if (isRecord && best > before.best) save(best);
      else if (game.status === 'ready' && game !== before.game) refresh();
    }),
  ];
};
