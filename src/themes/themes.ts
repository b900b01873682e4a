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
  name: 'period lcd',
  css: lcdCss,
  blocks: true,
  pictures: {
    food: [{ d: 'M8 1h8v7h7v8h-7v7H8v-7H1V8h7zm0 7v8h8V8z', color: 'food' }],
    head: [{ d: 'M0 1h17v5h6v12h-6v5H0zm9 4v5h5V5zm0 9v5h5v-5z', color: 'currentColor' }],
  },
  accent: '#22301a',
  surface: '#b4c99a',
  text: '#22301a',
  board: '#a5bd87',
  checker: '#a5bd87',
  wall: '#22301a',
  rival: '#22301a',
  food: '#22301a',
  bonus: '#22301a',
  gold: '#22301a',
  blue: '#22301a',
  leaf: '#22301a',
  font: 'ui-monospace, Menlo, Consolas, monospace',
  radius: '2px',
};
