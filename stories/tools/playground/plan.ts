// What the playground's choices come to.
import { createGameStore, type Cell, type GameStoreOptions } from 'react-snake-kit';
import { snakeCells } from 'react-snake-kit/engine';
import { INITIAL_ARGS, type Args } from '../../controls/controls';
import { optionsOf } from '../../controls/props';
import { rowsOf } from './walls';

export type Plan = Args & { walls: string };

/** The board as a preset and the rules lay it, without modes. */
const bareGame = ({ preset, rules }: GameStoreOptions) =>
  createGameStore({ preset, rules }).getState().game;

/** A preset's rules as the fields show them. */
export function fieldsOfPreset(preset: Args['preset']): Partial<Args> {
  const { rules } = bareGame(optionsOf({ ...INITIAL_ARGS, preset }));
  const { width, height, tickMs, foodValue, startLength, stepOnTurn, solidTail, levels } = rules;
  return {
    ...{ preset, width, height, tickMs, foodValue, startLength, stepOnTurn, solidTail },
    speeds: rules.speeds !== null,
    levelEvery: levels?.every ?? 0,
    levelTickFactor: levels?.tickFactor ?? INITIAL_ARGS.levelTickFactor,
  };
}

const plainOptionsOf = (plan: Plan): GameStoreOptions =>
  optionsOf(plan, { ...INITIAL_ARGS, ...fieldsOfPreset(plan.preset) });

export const mazeRowsOf = (plan: Plan): string[] =>
  rowsOf(plan.walls, bareGame(plainOptionsOf(plan)).rules);

export function gameOptionsOf(plan: Plan): GameStoreOptions {
  const options = plainOptionsOf(plan);
  const maze = mazeRowsOf(plan);
  if (!maze.join().includes('#')) return options;
  // A maze sets the size itself.
  return { ...options, rules: { ...options.rules, width: undefined, height: undefined, maze } };
}

/** Nowhere, while the drawing is no valid maze: the editor is where that gets mended. */
export function startOf(plan: Plan): Cell[] {
  try {
    return snakeCells(bareGame(gameOptionsOf(plan)));
  } catch {
    return [];
  }
}
