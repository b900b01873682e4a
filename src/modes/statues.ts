import { defineMode, type Shape } from './api.js';

const STONE_TICKS = 40;

const STONE: Shape[] = [
  { d: 'M8 2.5h8.5l5 5.5.5 9-4.5 4.5h-11L2 17l1-9.5z', color: 'wall' },
  { d: 'M8 2.5h8.5l-2 4.5-6 1-3 7.5L2 17l1-9.5z', color: '#fff', opacity: 0.25 },
  { d: 'M21.5 8l.5 9-4.5 4.5h-11l2.5-3h7l2.5-3z', color: '#000', opacity: 0.2 },
  { d: 'm15.5 2.8-3 6 3 3-3.5 4.2m.5-7.2L9 11', color: 'board', line: 1.2 },
];

/** A meal turns the cells that the body then leaves to stone, which crumbles later. */
export const statues = defineMode({
  id: 'statues',
  // By player, the last of its steps that leaves stone behind.
  state: () => [0, 0],
  setup: (round) => round.remember([0, 0]),

  afterMeal(round, { player }) {
    const { steps, length } = round.snakes[player]!;
    round.remember(round.state.map((last, index) => (index === player ? steps + length : last)));
    round.emit('petrified');
  },
  afterMove(round, { left, player }) {
    if (left && round.snakes[player]!.steps <= round.state[player]! && round.canBlock(left)) {
      round.place({ kind: 'statue', cell: left, effect: 'solid', ticks: STONE_TICKS });
    }
  },

  texts: {
    en: {
      name: 'Statues',
      help: 'After a meal your trail turns to stone, which crumbles later.',
      petrified: 'The trail turns to stone',
    },
    'zh-CN': {
      name: '石像',
      help: '吃到食物后，身后会留下石块，过一会儿才碎掉。',
      petrified: '身后留下了石块',
    },
  },
  pictures: { icon: STONE, statue: STONE },
  sounds: { petrified: [220, 165] },
});
