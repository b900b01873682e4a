// How the second snake comes onto a board.
import { DIRECTIONS, OPPOSITE } from '../geometry.js';
import { countFree, forEachCell } from '../grid.js';
import { laySnake } from '../position.js';
import { fitAt, poseOf } from '../rules/start.js';
import type { Cell, Direction, Draft, Pose, Snake } from '../types.js';
import { chooseSpawn, lift } from './spawn.js';

/** The cost, beside a fit's flaw, of a start from which no food is equally far for both. */
const UNEVEN = 1e3;

export function secondSnake(
  { head, tail, direction, headWay, tailWay }: Draft,
  isComputer: boolean,
): Snake {
  const unlaid = { head, tail, direction, headWay, tailWay, length: 0, turns: [], growth: 0 };
  return { player: 1, ...unlaid, score: 0, cause: null, steps: 0, isComputer };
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
