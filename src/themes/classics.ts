import type { Theme } from './types.js';

/** Blue squares outlined in black, on white in a thin frame. */
export const desktopTheme: Theme = {
  accent: '#1030e0',
  surface: '#fff',
  text: '#000',
  board: '#fff',
  checker: '#fff',
  wall: '#000',
  body: '#1030e0',
  food: '#d81e06',
  bonus: '#007a3d',
  font: 'Tahoma, "Segoe UI", Arial, sans-serif',
  radius: '0px',
  thickness: '1',
  corners: 'square',
  'head-shape': '0',
  'tail-shape': '0',
  'food-shape': 'circle()',
  // Burning leaves the white board as it is and blackens the blue.
  'body-pattern':
    'linear-gradient(#000 6%, #0000 0 94%, #000 0), linear-gradient(90deg, #000 6%, #0000 0 94%, #000 0)',
  'body-blend': 'color-burn',
  'wall-pattern': 'repeating-linear-gradient(45deg, #000 0 12.5%, #666 0 25%)',
};

/** Light characters on black. */
export const terminalTheme: Theme = {
  accent: '#e6e6e6',
  surface: '#0c0c0c',
  text: '#ccc',
  board: '#0c0c0c',
  checker: '#0c0c0c',
  wall: '#8a8a8a',
  head: '#fff',
  food: '#f9f1a5',
  bonus: '#61d6d6',
  font: 'Consolas, ui-monospace, Menlo, monospace',
  radius: '0px',
  border: '1',
  thickness: '1',
  corners: 'square',
  'head-shape': '20%',
  'tail-shape': '0',
  'food-shape': 'polygon(50% 0, 100% 50%, 50% 100%, 0 50%)',
  'body-pattern': 'radial-gradient(closest-side, transparent 80%, var(--_board) 88%)',
  'wall-pattern':
    'linear-gradient(var(--_board) 12%, #0000 0 88%, var(--_board) 0), linear-gradient(90deg, var(--_board) 12%, #0000 0 88%, var(--_board) 0)',
};

/** A field ringed by bricks, in the 16-colour DOS palette. */
export const bricksTheme: Theme = {
  accent: '#ff5',
  surface: '#00a',
  text: '#fff',
  board: '#000',
  checker: '#000',
  wall: '#a50',
  body: '#5f5',
  head: '#ff5',
  food: '#f55',
  bonus: '#5ff',
  font: '"Lucida Console", ui-monospace, Menlo, monospace',
  radius: '0px',
  size: '640px',
  border: '1',
  thickness: '1',
  corners: 'square',
  'head-shape': '0',
  'tail-shape': '0',
  'food-shape': 'circle()',
  'body-pattern': 'conic-gradient(from 90deg at 10% 10%, transparent 25%, var(--_board) 0)',
  'wall-pattern':
    'linear-gradient(#aaa 8%, #0000 0 50%, #aaa 0 58%, #0000 0), conic-gradient(from 270deg at 8% 50%, #aaa 25%, #0000 0), conic-gradient(from 90deg at 58% 50%, var(--_wall) 25%, #0000 0), conic-gradient(from 90deg at 50% 50%, #aaa 25%, #0000 0)',
};

/** Walls of ■, a head of ●, a body of ◇ and food of ★. */
export const glyphsTheme: Theme = {
  accent: '#f2f2f2',
  surface: '#000',
  text: '#f2f2f2',
  board: '#000',
  checker: '#000',
  wall: '#c0c0c0',
  food: '#ffe14d',
  bonus: '#61d6d6',
  font: 'NSimSun, ui-monospace, Menlo, monospace',
  radius: '0px',
  border: '1',
  thickness: '1',
  corners: 'square',
  eyes: '0',
  'head-shape': '50%',
  'tail-shape': '0',
  'food-shape':
    'polygon(50% 0, 62% 35%, 98% 35%, 69% 57%, 79% 91%, 50% 70%, 21% 91%, 31% 57%, 2% 35%, 38% 35%)',
  // Board outside a diamond and inside a circle leaves the diamond's outline.
  'body-pattern':
    'linear-gradient(45deg, var(--_board) 26%, #0000 0 74%, var(--_board) 0), linear-gradient(-45deg, var(--_board) 26%, #0000 0 74%, var(--_board) 0), radial-gradient(closest-side, var(--_board) 52%, #0000 58%)',
  'wall-pattern':
    'linear-gradient(var(--_board) 12%, #0000 0 88%, var(--_board) 0), linear-gradient(90deg, var(--_board) 12%, #0000 0 88%, var(--_board) 0)',
};

/** A grey desktop dialog with bevelled buttons. */
export const arcadeTheme: Theme = {
  accent: '#000080',
  surface: '#d4d0c8',
  text: '#000',
  board: '#fff',
  checker: '#f1f1f1',
  wall: '#505050',
  body: '#007a1f',
  food: '#d00000',
  bonus: '#800080',
  button: '#c0c0c0',
  'button-text': '#000',
  font: 'Tahoma, "MS Sans Serif", Arial, sans-serif',
  radius: '0px',
  shadow: 'inset -1px -1px #404040, inset 1px 1px #fff, inset -2px -2px #808080',
  size: '528px',
  thickness: '1',
  corners: 'square',
  'head-shape': '0',
  'tail-shape': '0',
  'food-shape': 'circle()',
  'body-pattern': 'conic-gradient(from 90deg at 7% 7%, transparent 25%, #e0e0e0 0)',
};
