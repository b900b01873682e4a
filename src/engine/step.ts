import { tell } from './draft.js';
import { sameCell } from './geometry.js';
import { setTile } from './grid.js';
import { isHarmlessFood, setItem } from './items.js';
import { offerBonus } from './rules/bonus.js';
import { planMoves, type Move } from './rules/collision.js';
import { refillFood } from './rules/food.js';
import { applyPace } from './rules/pace.js';
import { pullTail, resize, segment } from './snake.js';
import type { Cause, Draft, Snake } from './types.js';

/** One move of every snake. All tails leave before any head arrives. */
export function step(game: Draft): void {
  const moves = planMoves(game);
  for (const next of moves) if (!next.danger) leave(game, next);
  for (const next of moves) if (!next.danger) move(game, next);
  for (const next of moves) {
    if (!next.danger) eat(game, next);
    else if (game.rules.peaceful) hold(next.snake);
    else die(game, next, next.danger);
  }
}

function leave(game: Draft, { snake, direction, item, growth }: Move): void {
  if (direction !== snake.headWay) {
    setTile(game, snake.head, segment(snake.player, snake.headWay, direction));
  }
  if (snake.length === 1) snake.tailWay = direction;
  if (item) setItem(game, item.id, undefined);
  snake.growth = growth;
  if (growth > 0) grow(snake);
  else pullTail(game, snake);
}

/** The tail stays where it is for this move. */
function grow(snake: Snake): void {
  snake.length++;
  snake.growth--;
}

function move(game: Draft, { snake, direction, target }: Move): void {
  setTile(game, target, segment(snake.player, direction, direction));
  snake.head = target;
  snake.direction = snake.headWay = direction;
  snake.steps++;
  if (snake.turns.length) snake.turns = snake.turns.slice(1);
}

function eat(game: Draft, { snake, target, item, worth }: Move): void {
  if (game.bonus && sameCell(game.bonus.cell, target)) {
    score(game, snake, 'bonus', game.bonus.value);
    game.bonus = null;
  }
  if (!item?.isFood) return;
  score(game, snake, item.kind, worth);
  // A food that shrinks the snake has left its growth below zero.
  resize(game, snake, 0);
  if (!isHarmlessFood(item)) return;
  game.meals++;
  refillFood(game);
  offerBonus(game);
  applyPace(game);
}

function score(game: Draft, snake: Snake, kind: string, value: number): void {
  const points = Math.max(-snake.score, value) + 0;
  snake.score += points;
  tell(game, { type: 'eat', kind, points, cell: snake.head, player: snake.player });
}

function die(game: Draft, { snake, direction }: Move, cause: Cause): void {
  snake.cause = cause;
  snake.direction = direction;
  snake.turns = [];
  tell(game, { type: 'crash', player: snake.player, cause });
}

/** The waiting turns were judged against a move that did not happen, so they go too. */
function hold(snake: Snake): void {
  snake.turns = [];
}
