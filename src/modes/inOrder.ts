import type { Cell } from '../engine/index.js';
import { check, defineMode, type Round, type Shape } from './api.js';

interface Options {
  /** A text, or a list of ids. `'SNAKE'` by default. */
  items: string | readonly string[];
}

interface State {
  eaten: number;
  /** How many had been eaten when `out` was chosen. */
  servedAt: number | null;
  /** The ids of the items on the board, with 0 for one that found no room. */
  out: number[];
  /** Cells of food that was laid by hand, for the items still to come. */
  places: Cell[];
}

const SHOWN = 3;
const MAX_ITEMS = 200;
/** A flag, or a character with its accents, skin tone, tags and whatever is joined to it. */
const CHARACTER = /\p{RI}{2}|\S(?:\p{M}|\p{EMod}|[\u{e0020}-\u{e007f}]|\u200d\S)*/gu;

const TILE: Shape = {
  d: 'M6 2h12a4 4 0 0 1 4 4v12a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V6a4 4 0 0 1 4-4z',
  color: 'blue',
};
const onTile = (d: string): Shape[] => [TILE, { d, color: 'board', line: 2.4 }];

const checkList = check.listOf(check.text(1, 40), 1, MAX_ITEMS);
const checkItems = (value: unknown, name: string): string[] =>
  checkList(typeof value === 'string' ? (value.normalize().match(CHARACTER) ?? []) : value, name);

/** Puts out whichever of the next three are missing, and makes food of those that can be eaten. */
function serve(round: Round<Options, State>): void {
  const { eaten, servedAt, out } = round.state;
  if (servedAt === eaten && out.every((id) => round.item(id))) return;

  const coming = [...round.options.items].slice(eaten, eaten + SHOWN);
  const places = [...round.state.places];
  const spare = out.flatMap((id) => round.item(id) ?? []);
  const ids = coming.map((kind) => {
    const isFood = kind === coming[0];
    const index = spare.findIndex((item) => item.kind === kind);
    const old = index >= 0 ? spare.splice(index, 1)[0] : undefined;
    if (old?.isFood === isFood) return old.id;
    // On a full board, the next one takes the place of a later one.
    const giver = old ?? (isFood && !round.freeCell() ? spare.pop() : undefined);
    // Placed anew, so that other modes hear of it as a new food.
    if (giver) round.remove(giver);
    const wanted = giver?.cell ?? places.shift();
    const cell = wanted && round.isFree(wanted) ? wanted : round.freeCell();
    return cell ? round.place({ kind, cell, isFood, effect: isFood ? 'wanted' : 'neutral' }).id : 0;
  });
  for (const item of spare) round.remove(item);
  round.remember({ eaten, servedAt: eaten, out: ids, places });
}

/** Letters or ids are eaten in their order, and the last one wins. */
export const inOrder = defineMode<Options, State>({
  id: 'inOrder',
  options: { items: checkItems },
  defaults: { items: 'SNAKE' },
  ownFood: true,
  refuses: { foodKinds: 'each decides what the food is' },
  state: () => ({ eaten: 0, servedAt: null, out: [], places: [] }),

  setup(round) {
    const laid = round.items().filter(({ kind }) => kind === 'food');
    for (const food of laid) round.remove(food);
    round.remember({ ...round.state, places: laid.slice(0, MAX_ITEMS).map(({ cell }) => cell) });
    serve(round);
  },
  meet(round, { item }) {
    if (item.isFood || !round.state.out.includes(item.id)) return;
    const cell = round.freeCell(round.isFair) ?? round.freeCell();
    if (cell) round.change(item, { cell });
    else round.remove(item);
    round.emit('notYet', { values: { next: round.options.items[round.state.eaten]! } });
  },
  afterMeal(round, { kind }) {
    const { state, options } = round;
    if (kind !== options.items[state.eaten]) return;
    round.remember({ ...state, eaten: state.eaten + 1 });
    const next = options.items[state.eaten + 1];
    if (next) round.emit('upNext', { values: { next } });
  },
  afterMove(round) {
    if (round.state.eaten < round.options.items.length) return serve(round);
    round.emit('won');
    round.win();
  },
  // A snake that is held at a wall makes no move.
  afterTick: serve,

  figures: ({ options: { items }, state: { eaten } }) => ({
    nextInOrder: items[eaten],
    eatenInOrder: `${eaten}/${items.length}`,
  }),
  texts: {
    en: {
      name: 'In order',
      help: 'Eat the tiles in the right order to win; the wrong ones hop away.',
      nextInOrder: 'Next',
      eatenInOrder: 'Eaten',
      upNext: 'Next: {next}',
      notYet: 'Not yet: {next} comes first',
      won: 'All eaten, in order',
    },
    'zh-CN': {
      name: '按顺序吃',
      help: '按顺序吃完所有方块即获胜，还没轮到的会跳开。',
      nextInOrder: '下一个',
      eatenInOrder: '已吃',
      upNext: '下一个：{next}',
      notYet: '还没轮到它，先吃 {next}',
      won: '按顺序全部吃完了',
    },
  },
  pictures: {
    icon: onTile('M7.5 17.5 12 6.5l4.5 11M9 14.3h6'),
    nextInOrder: onTile('M6.5 12h11M13 7.5l4.5 4.5-4.5 4.5'),
    eatenInOrder: onTile('m6.8 12.5 3.7 3.7 6.7-8'),
  },
  sounds: { upNext: [784], notYet: [294, 392], won: [784, 1047] },
});
