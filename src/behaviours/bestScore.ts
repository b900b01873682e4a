import type { Setup } from '../engine/createGame.js';
import { namesOf } from '../engine/modeList.js';
import { fingerprint } from '../engine/random.js';
import { DEFAULT_RULES } from '../engine/resolveRules.js';
import type { Rules } from '../engine/types.js';
import { listen } from '../input/dom.js';
import { readItem, writeItem, type StorageChoice } from '../store/storage.js';
import type { Behaviour } from './types.js';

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

/** Shows the stored best score, and stores each score that beats it. Nothing else is ever written. */
export const keepBestScore: Behaviour = ({ store, props }) => {
  const { update, watch } = store.getState();
  let storage: StorageChoice = props().storage;
  let name = '';
  /** A score that was seen in the storage and then is not has been cleared by the host. */
  let wasStored = false;

  const read = (): { score: number; isCleared: boolean } => {
    const text = readItem(storage, name);
    const score = Number(text);
    const isCleared = wasStored && text === null;
    wasStored = Number.isSafeInteger(score) && score > 0;
    return { score: wasStored ? score : 0, isCleared };
  };

  const refresh = (): void => {
    const { score, isCleared } = read();
    if (isCleared || score > store.getState().best) update({ best: score, isRecord: false });
  };

  const open = (): void => {
    const { setup } = store.getState().config;
    // A start laid out by hand can be as easy as its author likes, so it counts for no stored best.
    storage = setup.position ? false : props().storage;
    name = nameFor(setup);
    wasStored = false;
    refresh();
  };

  const hearOfRecord = (recordName: string): void => void (recordName === name && refresh());

  const save = (best: number): void => {
    const { score } = read();
    if (score > best) update({ best: score, isRecord: false });
    if (score >= best || storage === false) return;
    writeItem(storage, name, String(best));
    for (const hear of gamesInPage) if (hear !== hearOfRecord) hear(name);
  };

  open();
  gamesInPage.add(hearOfRecord);
  return [
    () => gamesInPage.delete(hearOfRecord),
    // A host's own storage may keep the score under a longer key.
    listen(window, 'storage', ({ key }) => (!key || key.includes(name)) && refresh()),
    watch(({ game, config, best, isRecord }, before) => {
      if (config !== before.config) open();
      else if (isRecord && best > before.best) save(best);
      else if (game.status === 'ready' && game !== before.game) refresh();
    }),
  ];
};

/** After a change of storage: shows that storage's score, and forgets the last one's. */
export function forgetOtherStorage({ store, props }: Parameters<Behaviour>[0]): void {
  const { best, config, update } = store.getState();
  // A storage written inline is new at each render, but holds the same score.
  const stored = Number(readItem(props().storage, nameFor(config.setup)));
  if (best && stored !== best && !config.setup.position) update({ best: 0, isRecord: false });
}
