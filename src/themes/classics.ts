import desktopCss from './looks/desktop.css?inline';
import terminalCss from './looks/terminal.css?inline';
import bricksCss from './looks/bricks.css?inline';
import glyphsCss from './looks/glyphs.css?inline';
import arcadeCss from './looks/arcade.css?inline';
import { circle } from '../engine/picture.js';
import type { Theme } from './types.js';

const DISC = circle(12, 12, 9.5);
const DIAMOND = 'm12 1.5 10.5 10.5L12 22.5 1.5 12z';
const STAR = 'm12 1 2.7 7.9 8.3.1-6.7 5 2.5 8-6.8-4.8L5.2 22l2.5-8L1 9l8.3-.1z';
const RING = { d: circle(12, 12, 7), color: 'bonus', line: 4 };

const discs = { food: [{ d: DISC, color: 'food' }], bonus: [{ d: STAR, color: 'bonus' }] };

/** Blue squares outlined in black, on white in a thin frame. */
export const desktopTheme: Theme = {
  name: 'period desktop',
  css: desktopCss,
  pictures: discs,
  blocks: true,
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
};

/** Light characters on black. */
export const terminalTheme: Theme = {
  name: 'period ring terminal',
  css: terminalCss,
  pictures: { food: [{ d: DIAMOND, color: 'food' }], bonus: [RING] },
  blocks: true,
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
};

/** A field ringed by bricks, in the 16-colour DOS palette. */
export const bricksTheme: Theme = {
  name: 'period ring bricks',
  css: bricksCss,
  pictures: discs,
  blocks: true,
  accent: '#ff5',
  surface: '#00a',
  text: '#fff',
  board: '#000',
  checker: '#000',
  wall: '#b85c00',
  body: '#5f5',
  head: '#ff5',
  food: '#f55',
  bonus: '#5ff',
  font: '"Lucida Console", ui-monospace, Menlo, monospace',
  radius: '0px',
  size: '640px',
};

/** Walls of ■, a head of ●, a body of ◇ and food of ★. */
export const glyphsTheme: Theme = {
  name: 'period ring glyphs',
  css: glyphsCss,
  pictures: {
    head: [{ d: circle(12, 12, 11), color: 'currentColor' }],
    food: [{ d: STAR, color: 'food' }],
    bonus: [RING],
  },
  blocks: true,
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
};

/** A grey desktop dialog with bevelled buttons. */
export const arcadeTheme: Theme = {
  name: 'period arcade',
  css: arcadeCss,
  pictures: discs,
  blocks: true,
  accent: '#000080',
  surface: '#d4d0c8',
  text: '#000',
  board: '#fff',
  checker: '#fff',
  wall: '#505050',
  body: '#007a1f',
  food: '#d00000',
  bonus: '#800080',
  font: 'Tahoma, "MS Sans Serif", Arial, sans-serif',
  radius: '0px',
  size: '528px',
};
