// The rule controls show the chosen preset's values, so that they tell the truth about the game.
import { createGameStore } from 'react-snake-kit';
import { namesIn, PRESETS } from './catalogue';
import { INITIAL_ARGS, type Args } from './controls';

/** A preset's rules as the controls show them. */
export function fieldsOfPreset(name: Args['preset']): Partial<Args> {
  const preset = name === 'default' ? undefined : PRESETS[name];
  const { rules } = createGameStore({ preset }).getState().game;
  const { width, height, tickMs, foodValue, startLength, stepOnTurn, solidTail, levels } = rules;
  return {
    filledFrom: name,
    ...{ width, height, tickMs, foodValue, startLength, stepOnTurn, solidTail },
    speeds: rules.speeds !== null,
    levelEvery: levels?.every ?? 0,
    levelTickFactor: levels?.tickFactor ?? INITIAL_ARGS.levelTickFactor,
  };
}

/** What the controls would hold if no rule had been edited. */
export const uneditedArgs = ({ filledFrom = 'default' }: Args): Args => ({
  ...INITIAL_ARGS,
  ...fieldsOfPreset(filledFrom),
});

/** The chosen preset's values, for those controls that were not edited. */
export function refillOf(args: Args): Partial<Args> {
  const [fields, unedited] = [fieldsOfPreset(args.preset), uneditedArgs(args)];
  const names = namesIn(fields).filter((name) => args[name] === unedited[name]);
  return {
    ...Object.fromEntries(names.map((name) => [name, fields[name]])),
    filledFrom: args.preset,
  };
}
