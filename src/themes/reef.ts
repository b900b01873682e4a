import { circle, type Shape } from '../engine/picture.js';
import css from './looks/reef.css?inline';
import type { Theme } from './types.js';

const INK = '#10293c';
const FIN = '#4fe3e8';

/** The outline keeps a picture clear on the sand of the bar, as well as in the water. */
const outlined = (d: string, color: string): Shape[] => [
  { d, color: INK, line: 1.5 },
  { d, color },
];

const FINS =
  'M4.5 2.5Q5-5 0-8q-1.5 1-1.5 2.5Q-4-6.5-6-5q0 1.5 1 3Q-7.5-1-8 1q5 4 9 4.5z' +
  'M4.5 21.5Q5 29 0 32q-1.5-1-1.5-2.5Q-4 30.5-6 29q0-1.5 1-3Q-7.5 25-8 23q5-4 9-4.5z';
const FIN_RAYS = 'M2.5 2.5-1-4.5M2 3l-6-4.5M2.5 21.5l-3.5 7M2 21l-6 4.5';
const CREST = 'M6 12Q0 8.5-8 12 0 15.5 6 12z';

const FISH = 'M1 12.5C2.5 4.5 13 3.5 18.5 12.5 13 21 2.5 20 1 12.5z';
const FISH_FINS =
  'M17 12.5q2-5 5.8-5.2Q24 9.5 22.3 12.5q1.7 3 .5 5.2Q19 17.5 17 12.5z' +
  'M7 7q3-5.5 8.5-3l-.5 5zm2 11q2 4 5.5 3l-.5-5z';
const FISH_BANDS =
  'M7.8 6.3 10.3 6.4q2 6 0 12l-2.5.2q2-6 0-12.3zM14 8.1l2 1.6q.6 2.8 0 5.6l-2 1.5q1-4.3 0-8.7z';

const SHELL = 'M7 17 1.5 10.5Q.5 6.5 4.3 6q.7-4 4.7-3 3-3 6 0 4-1 4.7 3 3.8.5 2.8 4.5L17 17z';
const DISH = 'M1.5 16h21q-2 6.5-10.5 6.5T1.5 16z';

const CORAL =
  'M12 21V13q0-3-2.5-5V3.5M12 12q3.5-2 3.5-5V3M12 20q-8-1-8.5-7V9M12 19q8 0 8.5-6.5V8M6.5 17.5 7.5 13M17 17.5l-.5-4.5';
const STARFISH =
  'M10.5 3Q12 .5 13.5 3l2 5 5.5.5q2.8.7.8 2.8l-4.3 3.5 1.4 5.4q.2 2.8-2.4 1.6L12 18.7l-4.5 3.1Q4.9 23 5.1 20.2l1.4-5.4-4.3-3.5Q.2 9.2 3 8.5L8.5 8z';
const BUBBLES = circle(9, 14, 7) + circle(19, 6, 4.2) + circle(20.5, 18.5, 2.6);

/** A lagoon: an eel hunts little fish among the coral, and now and then a pearl. */
export const reef: Theme = {
  name: 'reef',
  css,
  pictures: {
    hat: [...outlined(FINS + CREST, FIN), { d: FIN_RAYS, color: INK, line: 0.8, opacity: 0.45 }],
    food: [
      ...outlined(FISH_FINS, 'food'),
      { d: FISH_FINS, color: '#d42a00', opacity: 0.3 },
      ...outlined(FISH, 'food'),
      { d: FISH_BANDS, color: '#fff' },
      { d: circle(5, 11.3, 1.4), color: INK },
      { d: circle(4.6, 10.8, 0.5), color: '#fff' },
    ],
    bonus: [
      ...outlined(SHELL, 'bonus'),
      {
        d: 'M4.5 6.5 10 15M9 3.5 11.3 14M15 3.5 12.7 14M19.5 6.5 14 15',
        color: INK,
        line: 0.9,
        opacity: 0.35,
      },
      ...outlined(DISH, 'bonus'),
      ...outlined(circle(12, 13.5, 4.8), '#dfe6fa'),
      { d: circle(11.2, 12.6, 3.4), color: '#fff' },
    ],
    wall: [
      {
        d: 'M6 .5h12q5.5 0 5.5 5.5v12q0 5.5-5.5 5.5H6Q.5 23.5.5 18V6Q.5.5 6 .5z',
        color: 'wall',
        opacity: 0.2,
      },
      { d: CORAL, color: '#a8325e', line: 4.6 },
      { d: CORAL, color: 'wall', line: 3.2 },
      { d: 'M6 23.5q0-4 6-4t6 4z', color: 'wall' },
      {
        d: 'M9.5 3.5v1.2M15.5 3v1.2M3.5 9v1.2M20.5 8v1.2M7.5 13v.1m9-.1v.1',
        color: '#fff',
        line: 1.5,
        opacity: 0.7,
      },
    ],
    best: [
      ...outlined(STARFISH, '#ffc531'),
      {
        d: 'M12 12.5v.1M12 7v.1m5.3 3.8v.1m-2 6v.1M8.7 17v.1m-2-6.2v.1',
        color: '#b85c00',
        line: 1.7,
      },
    ],
    crash: [
      { d: BUBBLES, color: FIN, opacity: 0.55 },
      { d: `${BUBBLES}M5.5 13q.5-2.2 2.7-2.7`, color: '#fff', line: 1.7 },
    ],
  },
  accent: '#cc3a24',
  surface: '#fff5dc',
  text: '#0d3b4f',
  board: '#036085',
  checker: '#03678c',
  wall: '#ff9db4',
  body: '#b9f23f',
  rival: '#cdb8ff',
  food: '#ff9f3d',
  bonus: '#e6b3ff',
  gold: '#ffd45c',
  blue: '#7fdcff',
  leaf: '#7fe88c',
  font: 'ui-rounded, "Trebuchet MS", system-ui, sans-serif',
  radius: '16px',
};
