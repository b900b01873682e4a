import { oneOf } from '../checks.js';
import { NO_EVENTS } from '../draft.js';
import { DIRECTIONS, sameCell } from '../geometry.js';
import { isHarmlessFood, itemAt, nextCell, setItem } from '../items.js';
import { fingerprint, seedRandom } from '../random.js';
import { isAnySnakeDown } from '../rules/ending.js';
import { isReversal } from '../rules/turns.js';
import { headingOf, snakeOf, snakesInTurn } from '../snake.js';
import type { Cell, Draft, GameEvent, GameState, Item, Player, Snake } from '../types.js';
import { changeBoard, furnish, serveFood } from './boards.js';
import type { Session } from './editor.js';
import { asMode, callHooks, runAs } from './hooks.js';
import { frozenJson } from './json.js';
import { checkMix, rulesOfBoard } from './mixing.js';
import type { Mode, ModeState, Referee } from './types.js';

const goesOn = (game: GameState): boolean => game.status === 'running' && !isAnySnakeDown(game);

function firstState({ id, version, options, definition }: Mode, seed: number): ModeState {
  const state = asMode(id, 'state', () => frozenJson(definition.state?.(options) ?? null, 'It'));
  const dice = seedRandom(seedRandom(seed) ^ parseInt(fingerprint(id), 36));
  return { id, version, options, state, dice };
}

function steer(session: Session, snake: Snake): void {
  const index = session.modes.findIndex(({ definition }) => definition.secondSnake);
  const direction = runAs(session, index, 'steer', (round) =>
    oneOf(DIRECTIONS)(session.modes[index]!.definition.steer?.(round, snake.player), 'Its result'),
  );
  snake.turns = isReversal(snake, direction) ? [] : [direction];
}

/** A move that a snake has made: the item that it took, and the cell that its tail left. */
interface MoveMade {
  player: Player;
  item: Item | undefined;
  left: Cell | undefined;
}

const itemAhead = (game: GameState, snake: Snake): Item | undefined =>
  itemAt(game, nextCell(game, snake.head, headingOf(snake)));

/** Lets the computer steer and the modes clear the way, and then moves the snakes. */
function makeMoves(session: Session, move: (game: Draft) => void): MoveMade[] {
  const { game } = session;
  const snakes = snakesInTurn(game);
  for (const snake of snakes) if (snake.isComputer) steer(session, snake);
  for (const snake of snakes) {
    callHooks(session, 'meet', () => {
      const item = itemAhead(game, snake);
      return item ? { item, player: snake.player } : null;
    });
  }
  if (!goesOn(game)) return [];

  const starts = snakes.map((snake) => {
    return { snake, steps: snake.steps, tail: snake.tail, item: itemAhead(game, snake) };
  });
  move(game);
  const moves: MoveMade[] = [];
  for (const { snake, steps, tail, item } of starts) {
    const left = sameCell(tail, snake.tail) ? undefined : tail;
    if (snake.steps > steps) moves.push({ player: snake.player, item, left });
  }
  return moves;
}

/** Points that hooks add to a meal count as the meal's own. */
function tellOfMeal(session: Session, event: GameEvent & { type: 'eat' }): void {
  const { game } = session;
  const { type: _, ...meal } = event;
  const snake = snakeOf(game, meal.player)!;
  const scoreBefore = snake.score;
  callHooks(session, 'afterMeal', () => meal);
  const points = meal.points + snake.score - scoreBefore;
  game.events = game.events.map((other) => (other === event ? { ...event, points } : other));
}

/** Every `onTake` comes before any `afterMeal`, which thus sees where the heads have ended up. */
function tellOfItemsTaken(session: Session, moves: MoveMade[]): void {
  for (const { item, player } of moves) {
    if (item) callHooks(session, 'onTake', () => ({ item, player }));
  }
  for (const event of session.game.events) {
    if (event.type !== 'eat') continue;
    const { item } = moves.find(({ player }) => player === event.player)!;
    if (isHarmlessFood(item)) tellOfMeal(session, event);
  }
}

/** Makes a function that tells the modes of each crash and relay since it was last called. */
function createHerald(session: Session): () => void {
  const { game } = session;
  let crashesRead = 0;
  let relaysRead = 0;
  return () => {
    if (crashesRead === game.events.length) return;
    const unread = game.events.slice(crashesRead);
    crashesRead = game.events.length;
    for (const event of unread) {
      if (event.type !== 'crash') continue;
      const isStillDown = (): boolean =>
        game.status === 'running' && snakeOf(game, event.player)!.cause !== null;
      callHooks(session, 'onCrash', () => (isStillDown() ? event : null));
    }
    // Read afresh, since those hooks may have let a snake respawn.
    const relays = game.events.slice(relaysRead).filter((event) => event.type === 'relay');
    relaysRead = game.events.length;
    for (const event of relays) callHooks(session, 'onRelay', () => (goesOn(game) ? event : null));
  };
}

/** The items are read only on a tick on which the time of one may be up. */
function expireItems(session: Session): void {
  const { game } = session;
  const { shelves, lastId, foods } = game.items;
  if (game.ticks < (game.items.nextExpiry ?? Infinity)) return;
  const expired: Item[] = [];
  let nextExpiry: number | null = null;
  for (const shelf of shelves) {
    if (!shelf.length) continue;
    for (const item of shelf) {
      if (!item.life) continue;
      if (item.life.until <= game.ticks) expired.push(item);
      else nextExpiry = Math.min(nextExpiry ?? Infinity, item.life.until);
    }
  }
  game.items = { shelves, lastId, foods, nextExpiry };
  for (const item of expired) setItem(game, item.id, undefined);
  for (const item of expired) callHooks(session, 'onExpire', () => item);
}

export const referee: Referee = {
  firstRules(rules, modes) {
    checkMix(rules, modes);
    const mode = modes.find(({ definition }) => definition.board);
    if (!mode) return rules;
    return asMode(mode.id, 'board', () =>
      rulesOfBoard(rules, mode.definition.board!(mode.options)),
    );
  },

  openRound(game, modes) {
    const session = { game, modes };
    game.modes = modes.map((mode) => firstState(mode, game.seed));
    furnish(session, game.position !== null);
    serveFood(session, 0);
    game.events = NO_EVENTS;
  },

  playMove(game, modes, before, move) {
    const session: Session = { game, modes };
    const tellOfCrashes = createHerald(session);
    const moves = makeMoves(session, move);
    if (moves.some(({ item }) => item)) tellOfItemsTaken(session, moves);
    tellOfCrashes();
    for (const made of moves) callHooks(session, 'afterMove', () => (goesOn(game) ? made : null));
    tellOfCrashes();
    if (game.ticks > before.ticks && goesOn(game)) {
      expireItems(session);
      tellOfCrashes();
      callHooks(session, 'afterTick', () => (goesOn(game) ? undefined : null));
      tellOfCrashes();
    }
    if (session.nextRules && goesOn(game)) changeBoard(session, session.nextRules);
    serveFood(session, before.items.lastId);
  },
};
