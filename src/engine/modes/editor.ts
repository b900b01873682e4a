import { integer, number, refuse } from '../checks.js';
import { tell } from '../draft.js';
import { countFree, freeCellAt, tileAt } from '../grid.js';
import { hasEnded } from '../inspect.js';
import { itemAt, itemById } from '../items.js';
import { MAX_SIDE } from '../limits.js';
import { draw as drawFrom } from '../random.js';
import { endRound, leaderOf, winRound } from '../rules/ending.js';
import { applyPace } from '../rules/pace.js';
import { requireSnake, resize, snakesOf } from '../snake.js';
import type { Draft, Player, ResolvedRules, Snake } from '../types.js';
import { canBlock, isFair } from './fairness.js';
import {
  checkAmount,
  checkCell,
  checkName,
  checkPoints,
  itemsNear,
  linkItems,
  removeItem,
  writeItem,
} from './itemEditor.js';
import { frozenJson } from './json.js';
import { rulesOfBoard } from './mixing.js';
import { reverse } from './reverse.js';
import { rescue, respawn } from './spawn.js';
import type { Mode, ModeState, Round } from './types.js';

/** Bounds the cost of a search on a board where no cell will do. */
const MAX_TRIES = 32;
const checkRadius = integer(0, MAX_SIDE);
const checkCount = integer(1, 1_000_000_000);
const checkFactor = number(0.1, 10);

/** One action of a game with modes, while their hooks run. */
export interface Session {
  game: Draft;
  modes: readonly Mode[];
  /** The board that a hook has asked for. */
  nextRules?: ResolvedRules;
}

/** The hook that is running: its session, and the place of its mode in the list. */
let current: { session: Session; index: number } | undefined;

function running(): NonNullable<typeof current> {
  if (!current) throw new Error("A mode's round can be used only while its hook runs.");
  return current;
}

const game = (): Draft => running().session.game;

const own = (): ModeState => game().modes[running().index]!;

/** Each field is named, because spreading them would be much of the cost of a tick. */
function update(fields: Partial<ModeState>): void {
  const old = own();
  const { state = old.state, dice = old.dice } = fields;
  const modes = game().modes.slice();
  modes[running().index] = { id: old.id, version: old.version, options: old.options, state, dice };
  game().modes = modes;
}

const snake = (player: Player = 0): Snake => requireSnake(game(), player);

function draw(count: number): number {
  const stream = { dice: own().dice };
  const value = drawFrom(stream, checkCount(count, 'count'));
  update(stream);
  return value;
}

function requireLowersScore(points = 0): void {
  const { session, index } = running();
  if (points < 0 && !session.modes[index]!.definition.lowersScore?.(own().options)) {
    throw new Error('A mode that takes points away must say so in `lowersScore`.');
  }
}

/** One object serves every hook, so that a tick makes no new functions. */
const editor: Round<unknown, unknown> = {
  get game() {
    return game();
  },
  get options() {
    return own().options;
  },
  get state() {
    return own().state;
  },
  get snakes() {
    return snakesOf(game());
  },
  remember: (state) => update({ state: frozenJson(state, 'Its state') }),
  draw,

  item: (where) => (typeof where === 'number' ? itemById(game(), where) : itemAt(game(), where)),
  items: (near, radius = 1) => itemsNear(game(), near, checkRadius(radius, 'radius')),
  freeCell(test = () => true) {
    const free = countFree(game().grid);
    const first = free && draw(free);
    for (let tries = 0; tries < Math.min(free, MAX_TRIES); tries++) {
      // A few cells are all tried, in turn, so that none is missed.
      const rank = tries && free > MAX_TRIES ? draw(free) : (first + tries) % free;
      const cell = freeCellAt(game().grid, rank);
      if (test(cell)) return cell;
    }
    return undefined;
  },
  isFree: (cell) => tileAt(game().grid, cell) === 'free',
  isFair: (cell) => isFair(game(), cell),
  canBlock: (cell) => canBlock(game(), cell),

  place(fields) {
    requireLowersScore(fields.value);
    return writeItem(game(), null, fields);
  },
  change(item, fields) {
    requireLowersScore(fields.value);
    return writeItem(game(), item ?? refuse('item', 'on the board', item), fields);
  },
  remove: (item) => removeItem(game(), item),
  link: (item, twin) => linkItems(game(), item, twin),

  score(points, player) {
    requireLowersScore(checkPoints(points, 'points'));
    snake(player).score = Math.max(0, snake(player).score + points);
  },
  resize: (cells, player) => resize(game(), snake(player), checkAmount(cells, 'cells')),
  reverse: (player) => reverse(game(), snake(player)),
  respawn: (player) => respawn(game(), snake(player), draw),
  rescue: (player) => rescue(game(), snake(player)),
  crash(cause, player = 0) {
    if (game().rules.peaceful || snake(player).cause || hasEnded(game())) return;
    snake(player).cause = checkName(cause, 'cause');
    tell(game(), { type: 'crash', player, cause });
  },

  pace(factor) {
    game().basePace = { ...game().basePace, tickScale: checkFactor(factor, 'factor') };
    applyPace(game());
  },
  nextBoard(rules) {
    running().session.nextRules = rulesOfBoard(game().givenRules, rules);
  },
  win(player) {
    if (hasEnded(game())) return;
    winRound(game(), game().others.length ? (player ?? leaderOf(game())) : null);
  },
  lose(cause) {
    if (hasEnded(game())) return;
    game().cause = checkName(cause, 'cause');
    endRound(game(), 'over', leaderOf(game()));
  },
  emit(name, { values = {}, cell } = {}) {
    tell(game(), {
      type: 'news',
      mode: own().id,
      name: checkName(name, 'name'),
      values: frozenJson(values, 'values'),
      cell: cell ? checkCell(game(), cell) : null,
    });
  },
};

/** Lends the editor to some work of the mode at `index`. */
export function withEditor<T>(
  session: Session,
  index: number,
  work: (round: Round<unknown, unknown>) => T,
): T {
  // A hook may play a game of its own, to look ahead.
  const outer = current;
  current = { session, index };
  try {
    return work(editor);
  } finally {
    current = outer;
  }
}
