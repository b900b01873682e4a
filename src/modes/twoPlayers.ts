import { cellAt, DIRECTIONS, nextCell, type Cell, type GameState } from '../engine/index.js';
import { circle, defineMode, distanceBetween, sameCell, type Round } from './api.js';

/** The moves from a head to each cell that it can reach, by the cell's index in reading order. */
function movesFrom(game: GameState, head: Cell): number[] {
  const { width, height } = game.rules;
  const moves = Array<number>(width * height).fill(Infinity);
  moves[head.y * width + head.x] = 0;
  const queue = [head];
  for (const from of queue) {
    for (const direction of DIRECTIONS) {
      const cell = nextCell(game, from, direction);
      const isShut = ['wall', 'head', 'body'].includes(cellAt(game, cell));
      if (isShut || moves[cell.y * width + cell.x] !== Infinity) continue;
      moves[cell.y * width + cell.x] = moves[from.y * width + from.x]! + 1;
      queue.push(cell);
    }
  }
  return moves;
}

/** The cells for a food that both snakes need equally many moves to reach, or as nearly as can be. */
function fairestCells({ game, snakes }: Round<unknown, boolean>, food: Cell): Cell[] {
  const { width } = game.rules;
  const [first, second] = snakes.map(({ head }) => movesFrom(game, head));
  const looksEven = (cell: Cell): boolean =>
    new Set(snakes.map(({ head }) => distanceBetween(game.rules, head, cell))).size === 1;
  let [fairest, leastBias] = [[food], Infinity];
  first!.forEach((moves, spot) => {
    const cell = { x: spot % width, y: Math.floor(spot / width) };
    if (cellAt(game, cell) !== 'empty' && !sameCell(cell, food)) return;
    // On a tiny board the snakes can wall each other off, and then only the look of it is left.
    const lead = Math.abs(moves - second![spot]!);
    const bias = (Number.isFinite(lead) ? lead : first!.length) + (looksEven(cell) ? 0 : 0.5);
    if (bias < leastBias) [fairest, leastBias] = [[], bias];
    if (bias === leastBias) fairest.push(cell);
  });
  return fairest;
}

/** Two people on one board. The first crash ends the round, and the other snake wins it. */
export const twoPlayers = defineMode({
  id: 'twoPlayers',
  secondSnake: 'person',
  // Whether the board's first food is still to come.
  state: () => false,

  setup: ({ game, remember }) => remember(game.ticks > 0 || !game.position?.food),
  onFood(round, food) {
    if (!round.state) return;
    round.remember(false);
    const cells = fairestCells(round, food.cell);
    round.change(food, { cell: cells[round.draw(cells.length)] });
  },

  texts: {
    en: {
      name: 'Two players',
      help: 'Each player steers a snake, and whoever crashes first loses. When two heads meet, the longer snake wins.',
      touch: 'Swipe on your snake’s side',
      player0: 'Player 1',
      player1: 'Player 2',
      wins0: 'Player 1 wins!',
      wins1: 'Player 2 wins!',
      draw: 'It’s a draw',
      tally: 'Rounds',
      wall: 'Hit a wall',
      self: 'Bit their own tail',
      snake: 'Ran into the other snake',
      outplayed: 'The other snake got there first',
      byScore: 'The higher score wins',
    },
    'zh-CN': {
      name: '双人对战',
      help: '两人各操控一条蛇，谁先撞上谁输。两蛇迎头相撞时，较长的一方获胜。',
      touch: '在自己的蛇那一侧滑动',
      player0: '玩家 1',
      player1: '玩家 2',
      wins0: '玩家 1 获胜！',
      wins1: '玩家 2 获胜！',
      draw: '平局',
      tally: '局分',
      wall: '撞到了墙',
      self: '咬到了自己',
      snake: '撞到了对方',
      outplayed: '对方抢先达成了目标',
      byScore: '得分高者获胜',
    },
  },
  pictures: {
    icon: [
      { d: 'M22 21h-1.5a3 3 0 0 1-3-3V7', color: 'body', line: 4 },
      { d: circle(17.5, 6, 4, 4.5), color: 'body' },
      { d: 'M2 3h1.5a3 3 0 0 1 3 3v11', color: 'bonus', line: 4 },
      { d: circle(6.5, 18, 4, 4.5), color: 'bonus' },
      {
        d: circle(15.9, 5, 1) + circle(19.1, 5, 1) + circle(4.9, 19, 1) + circle(8.1, 19, 1),
        color: 'board',
      },
    ],
  },
});
