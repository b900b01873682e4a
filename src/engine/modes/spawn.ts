// Taking snakes off the board and laying them again.
import { tell } from '../draft.js';
import { DIRECTIONS, distanceBetween, OPPOSITE, sameCell } from '../geometry.js';
import { countFree, forEachCell, freeCellAt, setTile } from '../grid.js';
import { nextCell } from '../items.js';
import { laySnake } from '../position.js';
import { dangerAt } from '../rules/collision.js';
import { fitAt, poseOf } from '../rules/start.js';
import { segment, snakesOf, walkSnake } from '../snake.js';
import type { Cell, Direction, Draft, Pose, Snake } from '../types.js';
import { isFair } from './fairness.js';

/** Random cells to choose a new place from, so that the cost does not grow with the board. */
const CANDIDATES = 24;
const ENOUGH_ROOM = 16;

function lift(game: Draft, snake: Snake): void {
  const cells: Cell[] = [];
  walkSnake(game, snake, (cell) => cells.push(cell));
  for (const cell of cells) setTile(game, cell, 'free');
}

/** Costs, beside a fit's flaw. A computer would rather start badly than in the player's way. */
const IN_THE_WAY = { person: 1e5, computer: 1e9 };
const UNEVEN = 1e3;

/** A place with room ahead: far from the other snake, or else as near as can be to the start. */
function chooseSpawn(game: Draft, snake: Snake, draw: (count: number) => number): Pose {
  const { grid, rules } = game;
  const other = snakesOf(game).find(({ player }) => player !== snake.player);
  const { x, y } = rules.startArea ?? { x: rules.width >> 1, y: rules.height >> 1 };
  const home = { x, y };
  const free = countFree(grid);
  const cells = Array.from({ length: CANDIDATES }, () => freeCellAt(grid, draw(free)));
  let best = fitAt(grid, rules, cells[0]!, rules.startDirection);
  let leastCost = Infinity;

  const consider = (head: Cell, direction: Direction): void => {
    const fit = fitAt(grid, rules, head, direction);
    let cost =
      fit.flaw +
      (other
        ? -distanceBetween(rules, nextCell(game, head, direction), other.head)
        : distanceBetween(rules, head, home) + Number(direction !== rules.startDirection));
    if (cost >= leastCost) return;
    if (other && !poseOf(fit).snake.every((cell) => isFair(game, cell))) {
      cost += IN_THE_WAY[snake.isComputer ? 'computer' : 'person'];
    }
    if (cost < leastCost) [best, leastCost] = [fit, cost];
  };

  for (const cell of [...cells, home]) for (const way of DIRECTIONS) consider(cell, way);
  return poseOf(best);
}

export function rescue(game: Draft, snake: Snake): void {
  if (!snake.cause) return;
  snake.cause = null;
  snake.direction = snake.headWay;
  tell(game, { type: 'relay', player: snake.player });
}

export function respawn(game: Draft, snake: Snake, draw: (count: number) => number): void {
  lift(game, snake);
  laySnake(game, snake, chooseSpawn(game, snake, draw));
  snake.cause = null;
  tell(game, { type: 'relay', player: snake.player });
}

/** Two snakes that mirror each other through the middle: the first on the right, heading up. */
function chooseMirroredPair({ grid, rules }: Draft): [Pose, Pose] | undefined {
  const { width, height } = rules;
  const wanted = { x: width - 1 - (width >> 2), y: height >> 1 };
  let best: [Pose, Pose] | undefined;
  let leastCost = Infinity;

  // No cell is equally far from heads on squares of two colours, so one may stand a column further out.
  const skew = (width + height) % 2;

  const consider = (head: Cell, way: Direction, shift: number): void => {
    const mirror = { x: width - 1 - head.x - shift, y: height - 1 - head.y };
    // In one row or column they would lie on each other, or meet head on.
    const isInLine = way === 'up' || way === 'down' ? mirror.x === head.x : mirror.y === head.y;
    if (isInLine || head.x < mirror.x) return;
    const first = fitAt(grid, rules, head, way);
    const second = fitAt(grid, rules, mirror, OPPOSITE[way]);
    const place = Math.abs(head.x - wanted.x) + Math.abs(head.y - wanted.y);
    const looks = (skew - shift) * UNEVEN + Number(way !== 'up') * 3 + place;
    const cost = Math.max(first.flaw, second.flaw) + looks;
    if (cost >= leastCost) return;
    const length = Math.min(first.length, second.length);
    best = [poseOf({ ...first, length }), poseOf({ ...second, length })];
    leastCost = cost;
  };

  consider(wanted, 'up', skew);
  for (let shift = skew; shift >= 0 && leastCost; shift--) {
    forEachCell(grid, (cell) => DIRECTIONS.forEach((way) => consider(cell, way, shift)));
  }
  return best;
}

/** Lays the second snake on a new board: as a position says, or else as fairly as the board allows. */
export function laySecondSnake(
  game: Draft,
  second: Snake,
  isByHand: boolean,
  draw: (count: number) => number,
): void {
  const given = isByHand ? game.position?.others?.[0] : undefined;
  if (given) return laySnake(game, second, given, 'position.others[0]');
  // Against a computer, the player keeps the one cell that a maze has marked.
  const { startArea } = game.rules;
  const keepsMark = second.isComputer && startArea?.width === 1 && startArea.height === 1;
  if (!isByHand && !keepsMark) {
    const lifted = { ...game, grid: game.grid.slice() };
    lift(lifted, game);
    const pair = chooseMirroredPair(lifted);
    if (pair) {
      game.grid = lifted.grid;
      laySnake(game, game, pair[0]);
      return laySnake(game, second, pair[1]);
    }
  }
  if (!countFree(game.grid)) throw new Error('The board has no room for a second snake.');
  laySnake(game, second, chooseSpawn(game, second, draw));
}

/** The cells that can be reached from this one, counted only until they are enough. */
function roomFrom(game: Draft, snake: Snake, start: Cell): number {
  const room: Cell[] = [];
  const enter = (cell: Cell): void => {
    const isNew = room.length < ENOUGH_ROOM && !room.some((seen) => sameCell(seen, cell));
    if (isNew && !dangerAt(game, snake, cell)) room.push(cell);
  };
  enter(start);
  for (const cell of room) for (const way of DIRECTIONS) enter(nextCell(game, cell, way));
  return room.length;
}

export function reverse(game: Draft, snake: Snake): void {
  const { head, tail, headWay, tailWay, player } = snake;
  const away = OPPOSITE[sameCell(head, tail) ? headWay : tailWay];
  const roomTowards = (way: Direction): number => roomFrom(game, snake, nextCell(game, tail, way));
  // The player cannot turn from one side to the other, so the side that is chosen must be the better.
  const ways = [away, ...DIRECTIONS.filter((way) => way !== away && way !== OPPOSITE[away])];
  const direction = ways.reduce((best, way) => (roomTowards(way) > roomTowards(best) ? way : best));
  if (!roomTowards(direction)) return;

  // A head's tile is always straight: a move rewrites it only if it turns.
  setTile(game, tail, segment(player, away, away));
  snake.head = tail;
  snake.tail = head;
  snake.headWay = away;
  snake.tailWay = OPPOSITE[headWay];
  snake.direction = direction;
  snake.turns = [];
  tell(game, { type: 'relay', player });
}
