import { defineMode, type Shape } from './api.js';

const BRICKS: Shape[] = [
  {
    d: 'M4 3.5h16a2 2 0 0 1 2 2v13a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2v-13a2 2 0 0 1 2-2z',
    color: 'wall',
  },
  { d: 'M4.3 5.6h5.2M14.3 5.6h5M9.3 11.5h5.4', color: '#fff', line: 1, opacity: 0.35 },
  {
    d: 'M2 9.2h20M2 14.8h20M12 3.5v5.7M7 9.2v5.6M17 9.2v5.6M12 14.8v5.7',
    color: 'board',
    line: 1.3,
  },
];

/** Every second meal adds a wall, where it can be avoided and shuts nothing in. */
export const growingWalls = defineMode({
  id: 'growingWalls',
  state: () => ({ isDue: false }),

  afterMeal(round) {
    const { isDue } = round.state;
    round.remember({ isDue: !isDue });
    const cell = isDue && round.freeCell(round.canBlock);
    if (!cell) return;
    round.place({ kind: 'wall', cell, effect: 'solid' });
    round.emit('newWall', { cell });
  },

  texts: {
    en: { name: 'Growing walls', help: 'Every second meal adds a wall.', newWall: 'A new wall' },
    'zh-CN': { name: '越吃墙越多', help: '每吃两个食物，就多出一块墙。', newWall: '多了一块墙' },
  },
  pictures: { icon: BRICKS, newWall: BRICKS },
  sounds: { newWall: [196, 147] },
});
