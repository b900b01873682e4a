import { nextCell, type Direction, type Item } from '../engine/index.js';
import {
  circle,
  defineMode,
  neighbour,
  OPPOSITE,
  sameCell,
  type Round,
  type Shape,
} from './api.js';

/** A food's id, and the two ways that it takes in turn. */
interface Drifter {
  id: number;
  ways: Direction[];
}

const TICKS_PER_STEP = 3;
/** Any more would be hard to follow, and would slow a tick down. */
const MAX_DRIFTERS = 12;

const FLYING_FOOD: Shape[] = [
  { d: 'M2.5 9.5h3.5M1.2 14h3.6M3 18.5h3.2', color: 'blue', line: 1.8 },
  { d: circle(15.2, 14, 7.6), color: 'food' },
  { d: 'M15 6.3c0-3 2.2-4.6 5.4-4.2 0 3-2.3 4.7-5.4 4.2z', color: 'leaf' },
  { d: 'M10.6 13.2a4.7 4.7 0 0 1 2.4-3.4', color: '#fff', line: 1.6, opacity: 0.55 },
];

/** Moves a food by one cell, and says whether it could. */
function drift(round: Round<object, Drifter[]>, food: Item, way: Direction): boolean {
  const cell = neighbour(round.game.rules, food.cell, way);
  const isOpen = food.effect === 'solid' ? round.canBlock(cell) : round.isFree(cell);
  if (isOpen) round.change(food, { cell });
  return isOpen;
}

/** Food that slipped away from an open mouth would feel like cheating. */
const isAtMouth = ({ game, snakes }: Round<object, Drifter[]>, { cell }: Item): boolean =>
  snakes.some(({ head, direction }) => sameCell(nextCell(game, head, direction), cell));

/** Food drifts, slower than the snake, and bounces. */
export const movingFood = defineMode({
  id: 'movingFood',
  state: (): Drifter[] => [],

  onFood(round, { id }) {
    const drifters = round.state.filter((drifter) => round.item(drifter.id));
    if (drifters.length === MAX_DRIFTERS) return;
    const ways: Direction[] = [round.draw(2) ? 'left' : 'right', round.draw(2) ? 'up' : 'down'];
    round.remember([...drifters, { id, ways }]);
  },
  afterTick(round) {
    const { ticks } = round.game;
    if (ticks % TICKS_PER_STEP) return;
    const axis = (ticks / TICKS_PER_STEP) % 2;
    const drifters = round.state.map((drifter) => {
      const food = round.item(drifter.id);
      const way = drifter.ways[axis]!;
      if (!food || isAtMouth(round, food) || drift(round, food, way)) return drifter;
      drift(round, food, OPPOSITE[way]);
      return { ...drifter, ways: drifter.ways.map((old) => (old === way ? OPPOSITE[way] : old)) };
    });
    if (drifters.some((drifter, index) => drifter !== round.state[index])) round.remember(drifters);
  },
  onTake(round, { item }) {
    if (round.state.some(({ id }) => id === item.id)) round.emit('caught');
  },

  texts: {
    en: {
      name: 'Moving food',
      help: 'Food drifts about and bounces.',
      caught: 'Caught on the move',
    },
    'zh-CN': { name: '会跑的食物', help: '食物会四处飘动，碰到东西就反弹。', caught: '追到了' },
  },
  pictures: { icon: FLYING_FOOD },
  sounds: { caught: [988, 1175] },
});
