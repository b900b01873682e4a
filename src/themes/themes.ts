import type { Theme } from './types.js';

/** White and yellow on black, with a thick snake. */
export const highContrast: Theme = {
  accent: '#ffe600',
  surface: '#000',
  text: '#fff',
  board: '#000',
  checker: '#000',
  wall: '#fff',
  body: '#00e5ff',
  food: '#ffe600',
  bonus: '#ff9cf0',
  thickness: '0.8',
};

/** Dark pixels on the green screen of an old phone. */
export const lcd: Theme = {
  accent: '#22301a',
  surface: '#b4c99a',
  text: '#22301a',
  board: '#a5bd87',
  checker: '#a5bd87',
  wall: '#22301a',
  food: '#22301a',
  bonus: '#22301a',
  font: 'ui-monospace, Menlo, Consolas, monospace',
  radius: '2px',
  thickness: '1',
  corners: 'square',
  'head-shape': '30%',
  'tail-shape': '0',
  'food-shape':
    'polygon(34% 0, 66% 0, 66% 34%, 100% 34%, 100% 66%, 66% 66%, 66% 100%, 34% 100%, 34% 66%, 0 66%, 0 34%, 34% 34%)',
  'body-pattern': 'conic-gradient(from 90deg at 14% 14%, transparent 25%, var(--_board) 0)',
  'wall-pattern': 'repeating-conic-gradient(transparent 0 25%, var(--_board) 0 50%)',
};
