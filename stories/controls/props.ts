// From flat controls to props. A control at its initial value passes nothing, so the code stays short.
import type { GameStoreOptions, Mode, Rules, SnakeGameProps } from 'react-snake-kit';
import { createAutopilot } from 'react-snake-kit/engine';
import { action } from 'storybook/actions';
import { spell } from '../code/spelling';
import * as catalogue from './catalogue';
import { INITIAL_ARGS, MODE_OPTIONS, type ArgName, type Args } from './controls';
import { uneditedArgs } from './presetFields';

/** The toolbar's choices. */
export type Globals = Record<string, string>;

const entryOf = <Table extends object>(table: Table, name: string) =>
  (table as Record<string, Table[keyof Table] | undefined>)[name];

/** Those of the named args that were changed. */
export const changed = <Name extends ArgName>(args: Args, ...names: Name[]) =>
  Object.fromEntries(
    names
      .filter((name) => args[name] !== undefined && args[name] !== INITIAL_ARGS[name])
      .map((name) => [name, args[name]]),
  ) as Partial<Pick<Args, Name>>;

const unlessEmpty = <Value extends object>(value: Value): Value | undefined =>
  Object.values(value).some((field) => field !== undefined) ? value : undefined;

const allRulesOf = (args: Args): Rules => ({
  width: args.width,
  height: args.height,
  edges: args.edges,
  maze: entryOf(catalogue.MAZES, args.maze) ?? null,
  tickMs: args.tickMs,
  foodCount: args.foodCount,
  foodValue: args.foodValue,
  startLength: args.startLength,
  startDirection: args.startDirection,
  startArea: entryOf(catalogue.START_AREAS, args.startArea) ?? null,
  stepOnTurn: args.stepOnTurn,
  solidTail: args.solidTail,
  peaceful: args.peaceful,
  speeds: args.speeds ? catalogue.SPEEDS : null,
  levels: args.levelEvery
    ? { every: args.levelEvery, tickFactor: args.levelTickFactor, minTickMs: args.levelMinTickMs }
    : null,
  bonus: args.bonusEvery
    ? { every: args.bonusEvery, ticks: args.bonusTicks, value: args.bonusValue }
    : null,
});

type SomeRules = NonNullable<GameStoreOptions['rules']>;

/** A maze sets the size itself, so rules that have one leave the size out. */
export function sizedByMaze(rules: SomeRules): SomeRules {
  const { width, height, ...others } = rules;
  return rules.maze ? others : rules;
}

function rulesOf(args: Args): SomeRules | undefined {
  const [rules, unchanged] = [args, uneditedArgs(args)].map(allRulesOf);
  const names = catalogue
    .namesIn(rules)
    .filter((name) => JSON.stringify(rules[name]) !== JSON.stringify(unchanged[name]));
  return unlessEmpty(sizedByMaze(Object.fromEntries(names.map((name) => [name, rules[name]]))));
}

export function modeOptionsOf(args: Args, mode: catalogue.ModeName): object | undefined {
  const option = MODE_OPTIONS[mode];
  return option && unlessEmpty(changed(args, option));
}

/** A list that comes back from a URL has holes where a story's own modes were turned off. */
export const modeNamesOf = (args: Args): catalogue.ModeName[] => (args.modes ?? []).filter(Boolean);

export const modesOf = (args: Args): Mode[] | undefined =>
  unlessEmpty(modeNamesOf(args).map((name) => catalogue.modeOf(name, modeOptionsOf(args, name))));

/** What decides how the game plays. A rule that was not edited is left to the preset or the default. */
export const optionsOf = (args: Args): GameStoreOptions => ({
  preset: entryOf(catalogue.PRESETS, args.preset),
  rules: rulesOf(args),
  modes: modesOf(args),
  seed: args.seed,
});

/** A story's own theme and language win over the toolbar's. */
export const lookNamesOf = ({ theme, messages }: Args, globals: Globals) => ({
  theme: theme === 'default' ? globals.theme : theme,
  language: messages === 'default' ? globals.language : messages,
});

export function lookOf(args: Args, globals: Globals) {
  const { theme, language } = lookNamesOf(args, globals);
  const look = {
    theme: entryOf(catalogue.THEMES, theme),
    messages: entryOf(catalogue.LANGUAGES, language),
    pictures: entryOf(catalogue.PICTURES, args.pictures),
    ...changed(args, 'smooth'),
  };
  // Spread over a recipe's own props, `undefined` would replace them.
  const given = Object.entries(look).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given) as Partial<typeof look>;
}

export type Look = ReturnType<typeof lookOf>;

const CALLBACKS = Object.fromEntries(
  ['onStart', 'onEat', 'onGameOver', 'onStatusChange'].map((name) => [
    name,
    spell(action(name, { depth: 2 }), () => 'console.log'),
  ]),
);

export const providerPropsOf = (args: Args, globals: Globals) => ({
  ...optionsOf(args),
  ...lookOf(args, globals),
  ...changed(args, 'paused', 'keyboard', 'clock', 'autoPause', 'autoFocus'),
  sound: entryOf(catalogue.SOUNDS, args.sound),
  keys: entryOf(catalogue.KEYS, args.keys),
  autopilot: args.autopilot ? createAutopilot : undefined,
  storage: args.storage === false ? args.storage : undefined,
  ...(args.callbacks && CALLBACKS),
});

const slot = (isShown: boolean): null | undefined => (isShown === false ? null : undefined);

export const boardPropsOf = (args: Args) => ({
  food: entryOf(catalogue.FOODS, args.food),
  overlay: slot(args.overlay),
});

export const gamePropsOf = (args: Args, globals: Globals): SnakeGameProps => ({
  ...providerPropsOf(args, globals),
  ...boardPropsOf(args),
  panel: slot(args.panel),
  instructions: slot(args.instructions),
});
