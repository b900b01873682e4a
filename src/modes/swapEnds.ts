import { defineMode, type Shape } from './api.js';

const ARROWS: Shape[] = [
  { d: 'M3.5 11v-.5A3.5 3.5 0 0 1 7 7h10', color: 'body', line: 3 },
  { d: 'M16 2.2 22.5 7 16 11.8z', color: 'body' },
  { d: 'M20.5 14a3.5 3.5 0 0 1-3.5 3.5H7', color: 'gold', line: 3 },
  { d: 'M8 12.7 1.5 17.5 8 22.3z', color: 'gold' },
];

/** After a meal the tail is the head. */
export const swapEnds = defineMode({
  id: 'swapEnds',

  // Before any `afterMeal`, so that what other modes place there is fair to the new head.
  onTake(round, { item, player }) {
    if (!item.isFood || item.effect !== 'wanted') return;
    const { head } = round.snakes[player]!;
    round.reverse(player);
    const cell = round.snakes[player]!.head;
    if (cell !== head) round.emit('swapped', { cell });
  },

  texts: {
    en: {
      name: 'Swap ends',
      help: 'After each meal, your tail becomes your head.',
      swapped: 'Head and tail have swapped',
    },
    'zh-CN': { name: '首尾互换', help: '每吃一个食物，蛇尾就变成蛇头。', swapped: '首尾互换了' },
  },
  pictures: { icon: ARROWS, swapped: ARROWS },
  sounds: { swapped: [659, 440, 659] },
});
