import { circle, defineMode, sameCell, type Round, type Shape } from './api.js';

/** The ids of a locked food and of its key. */
interface Lock {
  food: number;
  key: number;
}

const MAX_LOCKS = 5;

const KEY: Shape[] = [
  { d: 'M10 10l10.5 10.5M15.3 15.3l-2.6 2.6M19 19l-2.6 2.6', color: 'gold', line: 2.9 },
  { d: circle(8, 8, 6.2), color: 'gold' },
  { d: circle(7.3, 7.3, 2.3), color: 'board' },
  { d: 'M12.3 7.6a4.4 4.4 0 0 1-1.3 3.5', color: '#fff', line: 1.1, opacity: 0.45 },
];
const SHACKLE = 'M12.7 14v-2.7a3.3 3.3 0 0 1 6.6 0V14';
const CASE =
  'M11.5 13.5h9A1.5 1.5 0 0 1 22 15v6a1.5 1.5 0 0 1-1.5 1.5h-9A1.5 1.5 0 0 1 10 21v-6a1.5 1.5 0 0 1 1.5-1.5z';
const PADLOCK: Shape[] = [
  // A rim in the board's colour sets it off from the food beneath.
  { d: SHACKLE, color: 'board', line: 4.4 },
  { d: CASE, color: 'board', line: 2.4 },
  { d: SHACKLE, color: 'text', line: 2 },
  { d: CASE, color: 'gold' },
  { d: `${circle(16, 17, 1.5)}M15.3 17v3.6h1.4V17z`, color: 'board' },
];

/** Opens each food whose key has gone, and takes away each key whose food has. */
function settleLocks(round: Round<object, Lock[]>): void {
  const isIntact = ({ food, key }: Lock): boolean => Boolean(round.item(food) && round.item(key));
  if (round.state.every(isIntact)) return;
  for (const lock of round.state) {
    const [food, key] = [round.item(lock.food), round.item(lock.key)];
    if (key && !food) round.remove(key);
    if (food && !key) {
      round.change(food, { effect: 'wanted', badge: undefined });
      round.emit('unlocked', { cell: food.cell });
    }
  }
  round.remember(round.state.filter(isIntact));
}

/** Food is solid until its key is fetched. */
export const lockedFood = defineMode({
  id: 'lockedFood',
  state: (): Lock[] => [],

  onFood(round, food) {
    settleLocks(round);
    if (round.state.length === MAX_LOCKS) return;
    const { status, position } = round.game;
    const wasLaidByHand = status === 'ready' && position?.food;
    const cell = wasLaidByHand ? food.cell : round.freeCell(round.canBlock);
    const keyCell = cell && round.freeCell((other) => !sameCell(other, cell));
    if (!keyCell) return;
    round.change(food, { cell, effect: 'solid', badge: 'lock' });
    const key = round.place({ kind: 'key', cell: keyCell, effect: 'wanted' });
    round.remember([...round.state, { food: food.id, key: key.id }]);
  },
  onTake: settleLocks,
  onExpire: settleLocks,
  afterTick: settleLocks,

  texts: {
    en: {
      name: 'Locked food',
      help: 'Locked food is as hard as a wall until you fetch its key.',
      unlocked: 'A food is unlocked',
    },
    'zh-CN': {
      name: '上锁的食物',
      help: '上锁的食物像墙一样硬，先拿到钥匙才能吃。',
      unlocked: '食物解锁了',
    },
  },
  pictures: { icon: KEY, key: KEY, lock: PADLOCK, unlocked: KEY },
  sounds: { unlocked: [1047, 1568] },
});
