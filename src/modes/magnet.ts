import { nextCell, offsetBetween, type Cell, type Direction } from '../engine/index.js';
import { defineMode, neighbour, sameCell, type Round, type Shape } from './api.js';

const RANGE = 2;

const HORSESHOE: Shape[] = [
  { d: 'M3 9h6.2v4.2a2.8 2.8 0 0 0 5.6 0V9H21v4.2a9 9 0 0 1-18 0z', color: 'food' },
  {
    d: 'M4 2.5h4.2a1 1 0 0 1 1 1V8H3V3.5a1 1 0 0 1 1-1zm11.8 0H20a1 1 0 0 1 1 1V8h-6.2V3.5a1 1 0 0 1 1-1z',
    color: 'wall',
  },
  { d: 'M5.3 11.3v2a6.7 6.7 0 0 0 2.4 5', color: '#fff', line: 1.4, opacity: 0.5 },
];

/** The free cell beside `from` that is nearer to `to`, or else `from` itself. */
function stepTowards(round: Round<object, null>, from: Cell, to: Cell): Cell {
  const { rules } = round.game;
  const { x, y } = offsetBetween(rules, from, to);
  const ways: Direction[] = [];
  if (x) ways.push(x > 0 ? 'right' : 'left');
  if (y) ways.push(y > 0 ? 'down' : 'up');
  if (Math.abs(y) > Math.abs(x)) ways.reverse();
  return ways.map((way) => neighbour(rules, from, way)).find(round.isFree) ?? from;
}

/** Food near a head is drawn into its path. */
export const magnet = defineMode({
  id: 'magnet',

  afterMove(round, { player }) {
    const { head, direction } = round.snakes[player]!;
    for (const food of round.items(head, RANGE)) {
      if (!food.isFood || food.effect !== 'wanted') continue;
      const mouth = nextCell(round.game, head, direction);
      // Two steps for each of the snake's, or food at its side would never catch up.
      const cell = stepTowards(round, stepTowards(round, food.cell, mouth), mouth);
      if (cell === food.cell) continue;
      round.change(food, { cell });
      if (sameCell(cell, mouth)) round.emit('pulled');
    }
  },

  texts: {
    en: { name: 'Magnet', help: 'Food near your head is drawn to it.', pulled: 'Food pulled in' },
    'zh-CN': { name: '磁铁', help: '蛇头附近的食物会被吸过来。', pulled: '食物被吸过来了' },
  },
  pictures: { icon: HORSESHOE },
  sounds: { pulled: [330, 440] },
});
