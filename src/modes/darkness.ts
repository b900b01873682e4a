import { circle, defineMode, type Shape } from './api.js';

const MOON: Shape[] = [
  { d: 'M10.5 2.5a9.6 9.6 0 1 0 11 12.2A8 8 0 0 1 10.5 2.5z', color: 'bonus' },
  { d: 'M4.9 11a7 7 0 0 0 2 6', color: '#fff', line: 1.5, opacity: 0.45 },
  { d: 'M17.5 2.5q.6 3.4 4 4-3.4.6-4 4-.6-3.4-4-4 3.4-.6 4-4z', color: 'gold' },
  { d: circle(12, 18.5, 1.1), color: '#000', opacity: 0.2 },
];

/** Only what is near a head or a food can be seen. */
export const darkness = defineMode({
  id: 'darkness',
  sight: 3,
  afterMeal: (round) => round.emit('glimmer'),

  texts: {
    en: {
      name: 'Darkness',
      help: 'You can see only what is near your head or a food.',
      glimmer: 'A light goes out',
    },
    'zh-CN': { name: '黑夜', help: '只能看见蛇头和食物附近的地方。', glimmer: '一点微光熄灭了' },
  },
  pictures: { icon: MOON },
  sounds: { glimmer: [1319, 988] },
});
