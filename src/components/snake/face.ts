import {
  DIRECTIONS,
  distanceBetween,
  offsetBetween,
  quartersBetween,
  shift,
} from '../../engine/geometry.js';
import { hasCrashed, isSafeFood } from '../../engine/inspect.js';
import { itemAt } from '../../engine/items.js';
import type { Cell, GameState, Snake } from '../../engine/types.js';

/** The mouth opens for food that is at most so many cells straight ahead. */
const BITING_DISTANCE = 2;

function nearestFood(game: GameState, head: Cell): Cell | undefined {
  let nearest = game.bonus?.cell;
  let least = nearest ? distanceBetween(game.rules, head, nearest) : Infinity;
  for (const shelf of game.items.shelves) {
    for (const { cell, effect } of shelf) {
      const distance = effect === 'wanted' ? distanceBetween(game.rules, head, cell) : Infinity;
      if (distance < least) [nearest, least] = [cell, distance];
    }
  }
  return nearest;
}

const hasEaten = ({ events }: GameState, { player }: Snake): boolean =>
  events.some((event) => event.type === 'eat' && event.player === player);

export function isAboutToEat(game: GameState, snake: Snake): boolean {
  // The drawn head reaches a meal one move after the state has.
  if (hasEaten(game, snake)) return true;
  for (let cells = 1; cells <= BITING_DISTANCE; cells++) {
    const item = itemAt(game, shift(snake.head, snake.direction, cells));
    if (item && isSafeFood(item)) return true;
  }
  return false;
}

function moodOf(game: GameState, snake: Snake, isBiting: boolean): string {
  if (hasCrashed(game, snake)) return 'dazed';
  if (game.status === 'won' || game.winner === snake.player) return 'happy';
  return game.status !== 'over' && (isBiting || isAboutToEat(game, snake)) ? 'hungry' : 'calm';
}

/** In eighths of a turn from straight ahead: the way of the last turn asked for, or else that of the food. */
function gazeOf(game: GameState, snake: Snake, food: Cell | undefined): number {
  const turn = snake.turns.at(-1);
  if (turn) return 2 * quartersBetween(snake.direction, turn);
  if (!food) return 0;
  const { x, y } = offsetBetween(game.rules, snake.head, food);
  const eighths =
    Math.round((Math.atan2(y, x) * 4) / Math.PI) - 2 * DIRECTIONS.indexOf(snake.direction);
  // Straight to the side is kept for a turn, so that the eyes visibly answer each key.
  const around = (eighths + 16) % 8;
  return { 2: 1, 6: 7 }[around] ?? around;
}

/** Returns what makes the faces suit a state. It writes only what has changed. */
export function createFace(heads: HTMLElement[]): (game: GameState, snake: Snake) => void {
  const pupils = heads.flatMap((head) => [...head.querySelectorAll<SVGElement>('.rsk-pupils')]);
  const written: Record<string, string> = {};
  const write = (name: string, value: string, apply: (value: string) => void): void => {
    if (written[name] !== value) apply((written[name] = value));
  };
  const mark = (name: string, value: string): void =>
    write(name, value, () => heads.forEach((head) => head.setAttribute(`data-${name}`, value)));

  let items: GameState['items'] | undefined;
  let food: Cell | undefined;
  /** A key's state has no events, so the bite is remembered until the head has moved on. */
  let lastMeal: Cell | undefined;
  return (game, snake) => {
    if (hasEaten(game, snake)) lastMeal = snake.head;
    if (game.items !== items) [items, food] = [game.items, nearestFood(game, snake.head)];

    mark('mood', moodOf(game, snake, snake.head === lastMeal));
    // After a crash, and at a start laid out by hand, the face can be turned on its neck.
    mark('turn', String(90 * quartersBetween(snake.headWay, snake.direction)));
    if (!pupils.length) mark('way', snake.direction);
    const angle = (gazeOf(game, snake, food) * Math.PI) / 4;
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((share) => Math.round(share * 8));
    write('gaze', `translate(${x}%,${y}%)`, (gaze) =>
      pupils.forEach(({ style }) => (style.transform = gaze)),
    );
  };
}
