import {
  arcadeTheme,
  bricksTheme,
  desktopTheme,
  glyphsTheme,
  terminalTheme,
} from '../themes/classics.js';
import type { KeyBindings } from '../store/commands.js';
import type { Preset } from './types.js';

const withArrows = (keys: KeyBindings): KeyBindings => ({
  up: ['ArrowUp'],
  left: ['ArrowLeft'],
  down: ['ArrowDown'],
  right: ['ArrowRight'],
  ...keys,
});

/** A Win32 window: each key press is a step of its own, so holding a key makes the snake run. */
export const desktop: Preset = {
  rules: { tickMs: 600, startLength: 1, stepOnTurn: true },
  keys: /* @__PURE__ */ withArrows({ start: [' ', 'Enter'], pause: ['p'], playAgain: ['r'] }),
  theme: desktopTheme,
  layout: 'aside',
  smooth: false,
};

/** A Windows console: a welcome, instructions, and a speed of your choice. Faster earns more. */
export const terminal: Preset = {
  rules: {
    width: 27,
    height: 25,
    tickMs: 200,
    foodValue: 10,
    startLength: 5,
    startArea: { x: 5, y: 1, width: 16, height: 20 },
    speeds: [
      { tickMs: 300, foodValue: 5 },
      { tickMs: 200, foodValue: 10 },
      { tickMs: 150, foodValue: 15 },
      { tickMs: 100, foodValue: 20 },
      { tickMs: 50, foodValue: 25 },
    ],
  },
  keys: /* @__PURE__ */ withArrows({
    start: [' ', 'Enter'],
    pause: [' '],
    faster: ['F3', '+'],
    slower: ['F4', '-'],
    quit: ['Escape'],
    yes: ['y'],
    no: ['n'],
  }),
  theme: terminalTheme,
  screens: ['welcome', 'instructions'],
  askAgain: true,
  buttons: ['pause', 'quit'],
  layout: 'side',
  smooth: false,
};

/** Turbo C graphics: a field ringed by bricks, with the score above it. */
export const bricks: Preset = {
  rules: { width: 30, height: 24, tickMs: 200, foodValue: 10, startLength: 2 },
  keys: /* @__PURE__ */ withArrows({ start: [' ', 'Enter'], pause: [' '] }),
  theme: bricksTheme,
  smooth: false,
};

/** A console game drawn in ■, ●, ◇ and ★. */
export const glyphs: Preset = {
  rules: { width: 18, height: 18, tickMs: 250, startLength: 4, startDirection: 'left' },
  keys: /* @__PURE__ */ withArrows({ start: [' '], pause: [' '] }),
  theme: glyphsTheme,
  layout: 'side',
  smooth: false,
};

/** An MFC dialog with a toolbar: levels that speed up, and a tail that kills. */
export const arcade: Preset = {
  rules: {
    width: 24,
    height: 20,
    tickMs: 300,
    solidTail: true,
    levels: { every: 5, tickFactor: 0.88, minTickMs: 60 },
  },
  keys: /* @__PURE__ */ withArrows({ start: [' ', 'Enter'] }),
  theme: arcadeTheme,
  buttons: ['start', 'pause', 'resume', 'restart'],
  smooth: false,
};
