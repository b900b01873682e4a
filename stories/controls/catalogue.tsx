// What the lists in the controls offer, by names that are safe in a URL.
import * as kit from 'react-snake-kit';
import { mazes } from 'react-snake-kit/engine';
import * as modes from 'react-snake-kit/modes';
import { call, fieldOf, spell } from '../code/spelling';

const { arcade, bricks, desktop, glyphs, terminal } = kit;
const { candy, highContrast, lcd, neon, reef } = kit;

export const namesIn = <Table extends object>(table: Table) =>
  Object.keys(table) as (keyof Table & string)[];

const mapValues = <Table extends object, Value>(
  table: Table,
  valueOf: (name: keyof Table & string) => Value,
) =>
  Object.fromEntries(namesIn(table).map((name) => [name, valueOf(name)])) as {
    [Name in keyof Table]: Value;
  };

export const PRESETS = { desktop, terminal, bricks, glyphs, arcade };

export const THEMES = {
  auto: 'auto',
  light: 'light',
  dark: 'dark',
  neon,
  reef,
  candy,
  highContrast,
  lcd,
  ...mapValues(PRESETS, (name) => fieldOf(PRESETS[name], 'theme')),
} as const;

export const LANGUAGES = { en: undefined, 'zh-CN': kit.zhCN };

export const MAZES = mapValues(mazes, (name) => fieldOf(mazes, name));

export const SPEEDS = fieldOf(fieldOf(terminal, 'rules'), 'speeds');

/** Each mode in a few words. */
export const MODES = {
  foodKinds: 'Treats and poison',
  inOrder: 'Spell a word',
  timeLimit: 'Beat the clock',
  goal: 'Race to a score',
  lives: 'Crash and go on',
  stages: 'Ten mazes in a row',
  powerUps: 'Slow, double, trim',
  portals: 'In here, out there',
  growingWalls: 'Meals build walls',
  movingFood: 'Food that drifts',
  lockedFood: 'Fetch the key first',
  statues: 'A trail of stone',
  mines: 'Mind the fuse',
  swapEnds: 'The tail leads',
  magnet: 'Food comes to you',
  darkness: 'See only what is near',
  twoPlayers: 'Arrows against WASD',
  rival: 'A computer snake',
} satisfies Partial<Record<keyof typeof modes, string>>;

export type ModeName = keyof typeof MODES;

export function modeOf(name: ModeName, options?: object): kit.Mode {
  // Cast: each mode checks its own options.
  const make = modes[name] as (options?: object) => kit.Mode;
  return options ? call(make, options) : call(make);
}

export const ALL_MODES = namesIn(MODES).map((name) => modeOf(name));

export const FOODS = {
  pizza: '🍕',
  strawberry: '🍓',
  image: <img src="pictures/honey.svg" alt="" />,
};

const flower = spell(
  ({ index }: kit.PictureInfo) => (index % 2 ? '🌼' : '🌸'),
  () => `({ index }) => (index % 2 ? '🌼' : '🌸')`,
);

export const PICTURES = {
  bee: {
    head: <img src="pictures/bee.svg" alt="" />,
    body: flower,
    tail: '🌱',
    wall: '🌳',
    food: FOODS.image,
  },
  emoji: { head: '😋', body: '🍩', tail: '🍪', wall: '🧱', food: '🧁' },
} satisfies Record<string, kit.Pictures>;

export const SOUNDS = {
  beeps: kit.beeps,
  files: call(kit.createSound, {
    eat: 'sounds/eat.wav',
    over: 'sounds/over.wav',
    won: 'sounds/won.wav',
  }),
};

export const KEYS = {
  ijkl: { up: ['i'], left: ['j'], down: ['k'], right: ['l'], quit: ['q'] },
} satisfies Record<string, kit.KeyBindings>;

export const START_AREAS = { topLeft: { x: 3, y: 1, width: 6, height: 8 } };
