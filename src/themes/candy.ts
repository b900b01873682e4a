import { circle, type Shape } from '../engine/picture.js';
import css from './looks/candy.css?inline';
import type { Theme } from './types.js';

const shine = (d: string, line = 1.4): Shape => ({ d, color: '#fff', line, opacity: 0.75 });

const BOW =
  'M0 12C-4 9-9 2-5.5-1 -2-3.5 4-1 3.5 3.5 3 7 1.5 10 0 12 1.5 14 3 17 3.5 20.5 4 25-2 27.5-5.5 25-9 22-4 15 0 12z';
const RIBBONS = 'M0 12l-10-6.5 .5 3-3 1.5zM0 12l-10 6.5.5-3-3-1.5z';
const DOTS = 'M-3.5 1.5v.1M.5 2.5v.1M-2 6v.1M-3.5 22.5v.1M.5 21.5v.1M-2 18v.1';

const TWISTS =
  'M14.5 9.5 16 .8l2.8 1.4.7 2.3 2.3.7L23.2 8zM9.5 14.5 8 23.2l-2.8-1.4-.7-2.3-2.3-.7L.8 16z';
const SWIRL = 'M12 9a1.2 1.2 0 0 1 2.4 0 2.8 2.8 0 0 1-5.6 0 4.4 4.4 0 0 1 8.8 0 6 6 0 0 1-6 6';
const SPLAT =
  'M12 5c2-7 7-4 5 2 7-3 9 3 2.5 5 6 4 1 9-3.5 5.5 0 8-7 8-6.5.5C4 23-1 17 5 13.5-3 11 1 4 7 7.5 4 0 11-1 12 5z';
const CROWN = 'M4.5 20 2.5 8l5.5 4.5L12 5l4 7.5L21.5 8l-2 12z';

/** A sweetshop: a gummy snake in a bow, with wrapped sweets, lollipops and walls of chocolate. */
export const candy: Theme = {
  name: 'candy',
  css,
  pictures: {
    hat: [
      { d: RIBBONS, color: '#c2185b' },
      { d: BOW, color: '#a8124d', line: 1.4 },
      { d: BOW, color: '#ff5c9d' },
      { d: DOTS, color: '#fff', line: 1.8 },
      { d: circle(0, 12, 3.4), color: '#a8124d' },
      { d: circle(0, 12, 2.6), color: '#ff85b6' },
    ],
    food: [
      { d: TWISTS, color: 'food', line: 1 },
      { d: TWISTS, color: 'food' },
      {
        d: 'm17 6 .8-2.3M18 7l2.3-.8M7 18l-.8 2.3M6 17l-2.3.8',
        color: '#fff',
        line: 0.9,
        opacity: 0.6,
      },
      { d: circle(12, 12, 7.4), color: 'food' },
      { d: 'M6.8 9.8q5.5 1.5 7.4 7.4M9.8 6.8q5.9 1.9 7.4 7.4', color: '#fff', line: 1.7 },
      { d: 'M19 9.6A7.4 7.4 0 0 1 6 16.3c6 2 12-1 13-6.7z', color: '#000', opacity: 0.14 },
    ],
    bonus: [
      { d: 'm11 16-3 7', color: 'wall', line: 2.8 },
      { d: 'm11 16-3 7', color: '#fff', line: 1.3 },
      { d: circle(12.8, 9.3, 8.3), color: 'bonus' },
      { d: SWIRL, color: '#fff', line: 1.6 },
    ],
    wall: [
      { d: 'M0 0h24v24H0z', color: 'wall' },
      { d: 'M1 1h22l-4 4H5v14l-4 4z', color: '#ffc896', opacity: 0.3 },
      { d: 'M24 0v24H0l5-5h14V5z', color: '#000', opacity: 0.3 },
      { d: 'M7.5 11.5v-4h4', color: '#fff', line: 1.2, opacity: 0.3 },
    ],
    best: [
      { d: CROWN, color: '#c77700', line: 2.4 },
      { d: CROWN, color: '#ffc93c' },
      { d: circle(12, 4, 2.4) + circle(2.7, 7, 2) + circle(21.3, 7, 2), color: '#f0437f' },
      shine('M7.5 17h9'),
    ],
    crash: [{ d: SPLAT, color: 'food' }, shine('M8.5 12q.5-2.5 3-3', 1.8)],
  },
  accent: '#c91d64',
  surface: '#ffe6f0',
  text: '#54203a',
  board: '#fffdf5',
  checker: '#c4f2e0',
  wall: '#7a4326',
  body: '#0b82e6',
  rival: '#d65a00',
  food: '#e6204f',
  bonus: '#9440dd',
  gold: '#b56f00',
  blue: '#1f78dc',
  leaf: '#2f8c2a',
  font: 'ui-rounded, "Arial Rounded MT Bold", system-ui, sans-serif',
  radius: '18px',
};
