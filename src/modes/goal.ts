import { check, circle, defineMode, type Round, type Shape } from './api.js';

interface Options {
  /** The score that wins. 20 by default. */
  score: number;
}

const FLAG: Shape[] = [
  { d: 'M6 4.5c5-3 9 3 15.5 0v10c-6.5 3-10.5-3-15.5 0z', color: 'food' },
  { d: 'M13.7 4.5c2.3.7 4.8 1.4 7.8 0v10c-3 1.4-5.5.7-7.8 0z', color: '#000', opacity: 0.15 },
  { d: 'M5 4v17.5M2.5 21.8h5', color: 'wall', line: 2 },
  { d: circle(5, 3, 1.9), color: 'gold' },
];

function winIfReached(round: Round<Options, null>): void {
  if (!round.snakes.some(({ score }) => score >= round.options.score)) return;
  round.emit('won');
  round.win();
}

/** The round is won at a score. */
export const goal = defineMode<Options>({
  id: 'goal',
  options: { score: check.integer(1, 1_000_000_000) },
  defaults: { score: 20 },
  // After the move, so that a last meal beats a time limit; after the tick, for points from modes.
  afterMove: winIfReached,
  afterTick: winIfReached,

  figures: ({ options }) => ({ goal: options.score }),
  texts: {
    en: {
      name: 'Goal',
      help: 'Reach a score of {score} to win.',
      goal: 'Goal',
      won: 'Goal reached',
    },
    'zh-CN': { name: '目标分数', help: '得到 {score} 分即获胜。', goal: '目标', won: '达成目标' },
  },
  pictures: { icon: FLAG, goal: FLAG },
  sounds: { won: [784, 1047] },
});
