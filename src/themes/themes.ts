import lcdCss from './looks/lcd.css?inline';
import type { Theme } from './types.js';

/** White, cyan and yellow on black. */
export const highContrast: Theme = {
  accent: '#ffe600',
  surface: '#000',
  text: '#fff',
  board: '#000',
  checker: '#1c1c1c',
  wall: '#fff',
  body: '#00e5ff',
  food: '#ffe600',
  bonus: '#ff9cf0',
};

/** Dark pixels on the green screen of an old phone. */
export const lcd: Theme = {
  name: 'blocks lcd',
  css: lcdCss,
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
};
