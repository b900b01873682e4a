// Every control is flat, and holds a number, a switch or a plain name: only those survive in a URL.
import type { ArgTypes } from '@storybook/react-vite';
import { createGame, DIRECTIONS } from 'react-snake-kit/engine';
import * as catalogue from './catalogue';
import { namesIn, type ModeName } from './catalogue';

export interface Control<Value = unknown> {
  kind: 'number' | 'boolean' | 'text' | 'select' | 'check';
  initial: Value;
  /** A few words, which are also the field's label in the playground. */
  about: string;
  options?: readonly string[];
  step?: number;
}

const number = <Value = number>(initial: NoInfer<Value>, about: string, step = 1) =>
  ({ kind: 'number', initial, about, step }) as Control<Value>;
const flag = (initial: boolean, about: string): Control<boolean> => ({
  kind: 'boolean',
  initial,
  about,
});
const text = (initial: string, about: string): Control<string> => ({
  kind: 'text',
  initial,
  about,
});
const oneOf = <const Name extends string>(options: Name[], about: string): Control<Name> => ({
  kind: 'select',
  initial: options[0],
  about,
  options,
});
const pick = <Table extends object>(table: Table, about: string) =>
  oneOf(['default', ...namesIn(table)], about);

const { rules } = createGame();

const modes: Control<ModeName[]> = {
  kind: 'check',
  initial: [],
  about: 'Modes',
  options: namesIn(catalogue.MODES),
};

const GROUPS = {
  Game: {
    preset: pick(catalogue.PRESETS, 'Preset'),
    seed: number<number | undefined>(undefined, 'Seed'),
  },
  Rules: {
    width: number(rules.width, 'Columns'),
    height: number(rules.height, 'Rows'),
    edges: oneOf(['walls', 'wrap'], 'Edges'),
    maze: pick(catalogue.MAZES, 'Maze'),
    tickMs: number(rules.tickMs, 'Ms per move', 10),
    foodCount: number(rules.foodCount, 'Foods at once'),
    foodValue: number(rules.foodValue, 'Points per food'),
    startLength: number(rules.startLength, 'First length'),
    startDirection: { ...oneOf([...DIRECTIONS], 'First heading'), initial: rules.startDirection },
    startArea: pick(catalogue.START_AREAS, 'Random start'),
    stepOnTurn: flag(false, 'A turn is a step'),
    solidTail: flag(false, 'The tail kills'),
    peaceful: flag(false, 'Peaceful'),
    speeds: flag(false, 'Speed for points'),
    levelEvery: number(0, 'Foods per level'),
    levelTickFactor: number(0.9, 'Tick factor per level', 0.01),
    levelMinTickMs: number(60, 'Shortest tick', 10),
    bonusEvery: number(0, 'Foods per bonus'),
    bonusTicks: number(40, 'Ticks that a bonus stays'),
    bonusValue: number(10, 'Points for a bonus'),
  },
  Modes: {
    modes,
    items: text('SNAKE', 'Word to spell'),
    seconds: number(60, 'Seconds'),
    score: number(20, 'Score to reach'),
    count: number(3, 'Lives'),
    pairs: number(2, 'Pairs of portals'),
    skill: { ...oneOf(['easy', 'normal', 'hard'], "Rival's skill"), initial: 'normal' as string },
  },
  Look: {
    theme: pick(catalogue.THEMES, 'Theme'),
    messages: pick(catalogue.LANGUAGES, 'Language'),
    pictures: pick(catalogue.PICTURES, 'Pictures'),
    food: pick(catalogue.FOODS, 'Food'),
    smooth: flag(true, 'Glides between cells'),
    sound: pick(catalogue.SOUNDS, 'Sound'),
    panel: flag(true, 'Shows the score'),
    instructions: flag(true, 'Shows the help'),
    overlay: flag(true, 'Shows the cards'),
    settings: flag(false, 'Offers settings, with every mode'),
  },
  Behaviour: {
    paused: flag(false, 'Holds the game'),
    keyboard: oneOf(['focus', 'page', 'off'], 'Where keys act'),
    keys: pick(catalogue.KEYS, 'Other keys'),
    clock: oneOf(['interval', 'manual'], 'What moves the game'),
    autoPause: flag(true, 'Pauses out of view or focus'),
    autoFocus: flag(false, 'Takes focus on mount'),
    autopilot: flag(false, 'Plays by itself'),
    storage: flag(true, 'Keeps best scores'),
    callbacks: flag(false, 'Logs each callback under Actions'),
  },
  'This part': {
    full: flag(false, 'Shows every key and rule'),
    name: text('', 'Keeps the choices under this name'),
    autoPlay: flag(false, 'Plays on mount'),
    cellSize: number(32, 'Pixels per cell', 4),
  },
};

export const CONTROLS = {
  ...GROUPS.Game,
  ...GROUPS.Rules,
  ...GROUPS.Modes,
  ...GROUPS.Look,
  ...GROUPS.Behaviour,
  ...GROUPS['This part'],
};

export type ArgName = keyof typeof CONTROLS;
type Values = { [Name in ArgName]: (typeof CONTROLS)[Name]['initial'] };

export type Args = Values & {
  /** The preset whose rules the controls were filled from. It has no control of its own. */
  filledFrom?: Values['preset'];
};

/** All the controls that `<SnakeGame>` heeds. */
export const GAME_CONTROLS = namesIn(CONTROLS).filter((name) => !(name in GROUPS['This part']));

/** The control that holds each mode's option. It has the option's own name. */
export const MODE_OPTIONS: Partial<Record<ModeName, ArgName>> = {
  inOrder: 'items',
  timeLimit: 'seconds',
  goal: 'score',
  lives: 'count',
  portals: 'pairs',
  rival: 'skill',
};

export const INITIAL_ARGS = Object.fromEntries(
  namesIn(CONTROLS).map((name) => [name, CONTROLS[name].initial]),
) as Args;

const TYPES = {
  number: { name: 'number' },
  boolean: { name: 'boolean' },
  text: { name: 'string' },
  select: { name: 'string' },
  check: { name: 'array', value: { name: 'string' } },
} as const;

// No control has a range: a value outside it shows the game's own message, as it would in an app.
export const ARG_TYPES = Object.fromEntries(
  Object.entries(GROUPS).flatMap(([category, controls]) =>
    Object.entries<Control>(controls).map(([name, { kind, about, options, step }]) => [
      name,
      {
        description: about,
        type: TYPES[kind],
        control: { type: kind, step },
        options,
        table: { category },
      },
    ]),
  ),
) as ArgTypes;
