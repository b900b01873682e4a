import { oneOf } from '../checks.js';
import { NO_EVENTS } from '../draft.js';
import { DIRECTIONS, sameCell, spotOf } from '../geometry.js';
import { isHarmlessFood, itemAt, nextCell, setItem } from '../items.js';
import { fingerprint, seedRandom } from '../random.js';
import { hasCrashed } from '../rules/ending.js';
import { isReversal } from '../rules/turns.js';
import { headingOf, snakeOf, snakesOf } from '../snake.js';
import type { Draft, GameEvent, GameState, Item, Snake } from '../types.js';
import { changeBoard, furnish, serveFood } from './boards.js';
import type { Session } from './editor.js';
import { asMode, callHooks, runAs } from './hooks.js';
import { frozenJson } from './json.js';
import { checkMix, rulesOfBoard } from './mixing.js';
import type { Mode, ModeState, Referee } from './types.js';

/** In reading order, so that swapping the players' places swaps all that happens. */
function inTurn(game: Draft): Snake[] {
  const rank = ({ head }: Snake): number => spotOf(game.rules.width, head);
  return game.others.length ? snakesOf(game).sort((a, b) => rank(a) - rank(b)) : [game];
}

const goesOn = (game: GameState): boolean => game.status === 'running' && !hasCrashed(game);

function firstState({ id, version, options, definition }: Mode, seed: number): ModeState {
  const state = asMode(id, 'state', () => frozenJson(definition.state?.(options) ?? null, 'It'));
  const dice = seedRandom(seedRandom(seed) ^ parseInt(fingerprint(id), 36));
  return { id, version, options, state, dice, alarm: null };
}

function steer(session: Session, snake: Snake): void {
  const index = session.modes.findIndex(({ definition }) => definition.secondSnake);
  const direction = runAs(session, index, 'steer', (round) =>
    oneOf(DIRECTIONS)(session.modes[index]!.definition.steer?.(round, snake.player), 'Its result'),
  );
  snake.turns = isReversal(snake, direction) ? [] : [direction];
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

/** Tells of the crashes among the events from `first` on, and returns how many events it read. */
function tellOfCrashes(session: Session, first: number): number {
  const { game } = session;
  const { events } = game;
  for (const event of events.slice(first)) {
    if (event.type !== 'crash') continue;
    const isStillDown = (): boolean =>
      game.status === 'running' && snakeOf(game, event.player)!.cause !== null;
    callHooks(session, 'onCrash', () => (isStillDown() ? event : null));
  }
  return events.length;
}

/** The items are read only on a tick for which some mode has set its alarm. */
function expireItems(session: Session): void {
  const { game } = session;
  const isDue = ({ alarm }: ModeState): boolean => alarm !== null && alarm <= game.ticks;
  if (!game.modes.some(isDue)) return;
  const expired: Item[] = [];
  let alarm: number | null = null;
  for (const shelf of game.items.shelves) {
    for (const item of shelf) {
      if (!item.life) continue;
      if (item.life.until <= game.ticks) expired.push(item);
      else alarm = Math.min(alarm ?? Infinity, item.life.until);
    }
  }
  game.modes = game.modes.map((mode) => (isDue(mode) ? { ...mode, alarm } : mode));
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
    const snakes = inTurn(game);
    const itemAhead = (snake: Snake): Item | undefined =>
      itemAt(game, nextCell(game, snake.head, headingOf(snake)));

    for (const snake of snakes) if (snake.isComputer) steer(session, snake);
    for (const snake of snakes) {
      callHooks(session, 'meet', () => {
        const item = itemAhead(snake);
        return item ? { item, player: snake.player } : null;
      });
    }

    const starts = snakes.map((snake) => ({ snake, tail: snake.tail, item: itemAhead(snake) }));
    if (goesOn(game)) move(game);
    const moves = starts.filter(({ snake }) => snake.steps > snakeOf(before, snake.player)!.steps);
    const tailsLeft = moves.map(({ snake, tail }) =>
      sameCell(tail, snake.tail) ? undefined : tail,
    );

    for (const { snake, item } of moves) {
      if (!item) continue;
      callHooks(session, 'onTake', () => ({ item, player: snake.player }));
      const meal = game.events.find(
        (event) => event.type === 'eat' && event.player === snake.player,
      );
      if (meal?.type === 'eat' && isHarmlessFood(item)) tellOfMeal(session, meal);
    }
    const eventsRead = tellOfCrashes(session, 0);
    moves.forEach(({ snake: { player } }, index) => {
      const left = tailsLeft[index];
      callHooks(session, 'afterMove', () => (goesOn(game) ? { left, player } : null));
    });
    if (game.ticks > before.ticks && goesOn(game)) {
      expireItems(session);
      callHooks(session, 'afterTick', () => (game.status === 'running' ? undefined : null));
    }
    tellOfCrashes(session, eventsRead);
    if (session.nextRules && goesOn(game)) changeBoard(session, session.nextRules);
    serveFood(session, before.items.lastId);
  },
};
