import fc from 'fast-check';
import { cellAt, createGame, foodCells, gameReducer, snakeCells } from 'react-snake-kit/engine';
import { expect, it } from 'vitest';
import { anyActions, anyRules, anySeed, seeded } from '../support/arbitraries';
import { play, VECTORS } from '../support/boards';

const name = ({ x, y }) => `${x},${y}`;

function deepFreeze(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

function ahead({ width, height, edges }, { x, y }, direction) {
  const [dx, dy] = VECTORS[direction];
  return edges === 'wrap'
    ? { x: (x + dx + width) % width, y: (y + dy + height) % height }
    : { x: x + dx, y: y + dy };
}

/** Calls `check` after each action of many random games, under random mixes of all the rules. */
function forEachMove(check) {
  fc.assert(
    fc.property(anyRules, anySeed, anyActions, (rules, seed, actions) => {
      let game = deepFreeze(play(createGame({ rules, seed }), 'start'));
      for (const action of actions) {
        const next = deepFreeze(gameReducer(game, action));
        if (next !== game) check(next, game, action);
        game = next;
      }
    }),
    seeded(120),
  );
}

it('keeps the body connected and apart from itself, the walls and the food', () => {
  forEachMove((game) => {
    const snake = snakeCells(game);
    const all = [...snake, ...foodCells(game), ...(game.bonus ? [game.bonus.cell] : [])];
    expect(new Set(all.map(name)).size).toBe(all.length);
    expect(all.some(({ x, y }) => game.rules.maze?.[y][x] === '#')).toBe(false);
    const touches = (a, b) =>
      Object.keys(VECTORS).some((way) => name(ahead(game.rules, a, way)) === name(b));
    expect(snake.slice(1).every((cell, i) => touches(cell, snake[i]))).toBe(true);
    expect(snake[0]).toEqual(game.head);
  });
});

it('grows and scores by meals and by nothing else', () => {
  let meals = 0;
  forEachMove((game, before) => {
    const worth = { food: before.foodValue, bonus: before.bonus?.value }[cellAt(before, game.head)];
    meals += worth ? 1 : 0;
    expect([game.score - before.score, game.length - before.length]).toEqual(
      worth ? [worth, 1] : [0, 0],
    );
  });
  expect(meals).toBeGreaterThan(300);
});

it('plays the same after a trip through JSON', () => {
  forEachMove((game, before, action) => {
    expect(JSON.stringify(gameReducer(JSON.parse(JSON.stringify(before)), action))).toBe(
      JSON.stringify(game),
    );
  });
});

/** The rules again, on a plain array of cells. Only where food lands is taken from the engine. */
function stepModel(model, action, rules, food) {
  const isBack = (a, b) => VECTORS[a].every((part, i) => part + VECTORS[b][i] === 0);
  const move = (direction) => {
    const head = ahead(rules, model.snake[0], direction);
    const isWall =
      head.x < 0 ||
      head.y < 0 ||
      head.x >= rules.width ||
      head.y >= rules.height ||
      rules.maze?.[head.y][head.x] === '#';
    const solid = rules.solidTail ? model.snake : model.snake.slice(0, -1);
    const cause = isWall ? 'wall' : solid.map(name).includes(name(head)) && 'self';
    if (cause) return Object.assign(model, rules.peaceful ? { turns: [] } : { cause, direction });
    model.snake = [
      head,
      ...(food.map(name).includes(name(head)) ? model.snake : model.snake.slice(0, -1)),
    ];
    model.direction = direction;
  };
  if (action.type === 'tick') move(model.turns.shift() ?? model.direction);
  if (action.type !== 'turn') return;
  const last = model.turns.at(-1) ?? model.direction;
  if (isBack(last, action.direction)) return;
  if (rules.stepOnTurn) move(action.direction);
  else if (last !== action.direction && model.turns.length < 3) model.turns.push(action.direction);
}

it('agrees with a plain model of the rules', () => {
  fc.assert(
    fc.property(anyRules, anySeed, anyActions, (rules, seed, actions) => {
      let game = play(createGame({ rules, seed }), 'start');
      const model = { snake: snakeCells(game), direction: game.direction, turns: [], cause: null };
      for (const action of actions) {
        const food = [...foodCells(game), ...(game.bonus ? [game.bonus.cell] : [])];
        if (game.status === 'running') stepModel(model, action, game.rules, food);
        game = gameReducer(game, action);
        expect([snakeCells(game), game.direction, game.cause]).toEqual([
          model.snake,
          model.direction,
          model.cause,
        ]);
      }
    }),
    seeded(300),
  );
});
