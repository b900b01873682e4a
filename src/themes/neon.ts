import { circle, type Shape } from '../engine/picture.js';
import css from './looks/neon.css?inline';
import type { Theme } from './types.js';

/** A lit glass tube. Its halo is wide, faint lines, as a filter would be slow on what moves. */
const tube = (d: string, color: string, line = 2): Shape[] => [
  { d, color, line: line + 6, opacity: 0.1 },
  { d, color, line: line + 3, opacity: 0.2 },
  { d, color, line },
  { d, color: '#fff', line: line * 0.3, opacity: 0.7 },
];

const CELL =
  'M8 4.5h2V2.5h4v2h2a2.5 2.5 0 0 1 2.5 2.5v12a2.5 2.5 0 0 1-2.5 2.5H8A2.5 2.5 0 0 1 5.5 19V7A2.5 2.5 0 0 1 8 4.5z';
const GEM = 'M7 5h10l4.5 5.5L12 21 2.5 10.5z';
const BLOCK = 'M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3z';
const VISOR = 'M1.5-1.5 13 0l4 4.5-1.5 7.5 1.5 7.5-4 4.5-11.5 1.5 2-7.5V6z';
const AERIALS = 'M3-1l-6-2.5M3 25l-6 2.5';
const SPARKS = 'M12 0v5m0 14v5M0 12h5m14 0h5M4 4l3 3m10 10 3 3M4 20l3-3M17 7l3-3';

/** An arcade at night: a snake in a visor collects energy cells on a glowing grid. */
export const neon: Theme = {
  name: 'neon',
  css,
  pictures: {
    hat: [
      { d: AERIALS, color: 'currentColor', line: 1.4 },
      ...tube(circle(-3.5, -3.7, 0.9) + circle(-3.5, 27.7, 0.9), 'gold'),
      { d: VISOR, color: 'food', opacity: 0.12 },
      { d: VISOR, color: '#14082e', line: 3 },
      { d: VISOR, color: 'food', line: 1.8 },
      { d: 'm12.2 3 2.2 2.6', color: '#fff', line: 1.1 },
    ],
    food: [
      ...tube(CELL, 'food'),
      { d: CELL, color: 'food', opacity: 0.55 },
      { d: 'M13.5 6.5 8 14h3.3l-.8 5.5L16 12h-3.3z', color: '#fff' },
    ],
    bonus: [
      { d: GEM, color: 'bonus', opacity: 0.55 },
      ...tube(GEM, 'bonus', 1.8),
      { d: 'M3 10.5h18M10 5l-2 5.5L12 21l4-10.5L14 5', color: '#fff', line: 0.9 },
    ],
    wall: [
      { d: BLOCK, color: 'wall', opacity: 0.3 },
      ...tube(BLOCK, 'wall'),
      { d: 'm7.5 12.5 5-5m-4 8 7-7m-4 8 5-5', color: 'wall', line: 1.2 },
    ],
    best: tube('M5 19 3 7.5l5.2 4L12 4.5l3.8 7 5.2-4L19 19z', '#ffc400'),
    crash: [...tube(SPARKS, 'gold', 2.4), ...tube(circle(12, 12, 1.5), 'food', 4)],
  },
  accent: '#ff4fb0',
  surface: '#0c0620',
  text: '#f3ecff',
  board: '#0f0830',
  checker: '#130a39',
  wall: '#9d92ff',
  body: '#22f0ff',
  rival: '#ffb02e',
  food: '#ff63a8',
  bonus: '#d580ff',
  gold: '#ffe14d',
  blue: '#4db5ff',
  leaf: '#5dff8f',
  font: 'Bahnschrift, "Avenir Next", Futura, system-ui, sans-serif',
  radius: '8px',
};
