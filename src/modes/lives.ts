import { check, defineMode, type Shape } from './api.js';

interface Options {
  /** Lives for each player. 3 by default. */
  count: number;
}

const HEART: Shape[] = [
  {
    d: 'M12 21.5C6 17 2 13.4 2 8.8 2 3 9.5 1.2 12 6.4c2.5-5.2 10-3.4 10 2.4 0 4.6-4 8.2-10 12.7z',
    color: 'food',
  },
  {
    d: 'M12 21.5c6-4.5 10-8.1 10-12.7 0-1.5-.5-2.7-1.3-3.6.6 5.8-4.2 10.3-10.7 14.8z',
    color: '#000',
    opacity: 0.14,
  },
  { d: 'M4.9 9c0-1.6.9-2.6 2.2-2.8', color: '#fff', line: 1.7, opacity: 0.6 },
];

/** A crash costs a life, and the snake starts again with its score. */
export const lives = defineMode<Options, number[]>({
  id: 'lives',
  options: { count: check.integer(1, 99) },
  defaults: { count: 3 },
  // The lives that are left, by player.
  state: ({ count }) => [count, count],

  onCrash(round, { player }) {
    if (round.snakes[player]!.isComputer) return;
    const left = Math.max(0, round.state[player]! - 1);
    round.remember(round.state.map((count, index) => (index === player ? left : count)));
    if (!left) return;
    round.respawn(player);
    round.emit('lifeLost', { values: { left } });
  },

  figures: ({ game, state }) => ({
    lives: game.others.some(({ isComputer }) => !isComputer) ? state.join(' : ') : state[0],
  }),
  texts: {
    en: {
      name: 'Lives',
      help: 'A crash costs a life, and you start with {count}.',
      lives: 'Lives',
      lifeLost: 'A life lost, {left} left',
    },
    'zh-CN': {
      name: '多条命',
      help: '共有 {count} 条命，每撞一次少一条。',
      lives: '生命',
      lifeLost: '失去一条命，还剩 {left} 条',
    },
  },
  pictures: { icon: HEART, lives: HEART },
  sounds: { lifeLost: [392, 330, 523] },
});
