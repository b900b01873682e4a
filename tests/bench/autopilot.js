import { createAutopilot, createGame, createGameReducer } from '../../dist/engine/index.js';
import { defineMode } from '../../dist/modes/index.js';
import { longSnake, routes } from './layouts.js';
import { against, printTable, round } from './report.js';

const SIDE = 200;
const LENGTH = 20_000;

/** Lets the autopilot play, and returns the last state and the milliseconds of each of its moves. */
function fly(options, limit = Infinity) {
  const reduce = createGameReducer(options.modes);
  const bot = createAutopilot();
  const times = [];
  let game = reduce(createGame(options), { type: 'start' });
  while (game.status === 'running' && times.length < limit) {
    const start = performance.now();
    const direction = bot(game);
    times.push(performance.now() - start);
    game = reduce(reduce(game, { type: 'turn', direction }), { type: 'tick' });
  }
  return { game, times };
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

function fillBoards() {
  const games = 100;
  // Seeds that nothing was tuned on: they differ from run to run.
  const firstSeed = Date.now();
  let [moves, slowMoves, totalMs] = [0, 0, 0];
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const { game, times } = fly({ seed, rules: { width: 30, height: 30 } });
    if (game.status !== 'won') throw new Error(`The autopilot lost with seed ${seed}`);
    moves += game.steps;
    totalMs += sum(times);
    slowMoves += times.filter((time) => time >= 4).length;
  }
  printTable(`Autopilot, 30 × 30, ${games} seeds from ${firstSeed}, all won`, {
    'mean steps': { ...against(moves / games, 46_000), measured: Math.round(moves / games) },
    'mean ms a move': against(totalMs / moves, 0.1),
    '% of moves over 4 ms': against((100 * slowMoves) / moves, 0.1),
  });
}

/** Rows of broken walls in the lower half, which the snake leaves free unless it lies in columns. */
const maze = Array.from({ length: SIDE }, (_, y) =>
  y > SIDE / 2 + 4 && y % 6 === 0 ? '#######...'.repeat(SIDE / 10) : '.'.repeat(SIDE),
);

const rocks = defineMode({
  id: 'rocks',
  setup(board) {
    for (let count = 0; count < 2000; count++) {
      board.place({ kind: 'rock', effect: 'solid', cell: board.freeCell(board.canBlock) });
    }
  },
});

function longSnakeWithFood(layout, rules, modes) {
  const { options } = longSnake(layout, SIDE, LENGTH);
  const position = { ...options.position, food: undefined };
  return { rules: { ...options.rules, ...rules }, position, modes };
}

function largestBoard() {
  const limit = 5000;
  const cases = {
    ...Object.fromEntries(Object.keys(routes).map((name) => [name, longSnakeWithFood(name)])),
    'rows, in a maze': longSnakeWithFood('rows', { maze }),
    'staircase, in a maze': longSnakeWithFood('staircase', { maze }),
    'rows, 1,000 foods': longSnakeWithFood('rows', { foodCount: 1000 }),
    'rows, 2,000 items': longSnakeWithFood('rows', {}, [rocks()]),
  };
  const rows = Object.entries(cases).map(([name, options]) => {
    const { game, times } = fly(options, limit);
    const mean = sum(times) / times.length;
    times.sort((a, b) => a - b);
    const nearWorst = times[Math.ceil(times.length * 0.999) - 1];
    const row = {
      moves: times.length,
      meals: game.length - LENGTH,
      'mean ms': round(mean),
      '99.9% ms': round(nearWorst),
      'worst ms': round(times.at(-1)),
      holds: mean < 1 && nearWorst < 16,
    };
    return [name, row];
  });
  printTable(
    'Autopilot, 200 × 200, length 20,000: under 1 ms on average, and 99.9% under 16',
    Object.fromEntries(rows),
  );
}

export function autopilot() {
  largestBoard();
  fillBoards();
}
