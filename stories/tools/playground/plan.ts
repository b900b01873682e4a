// What the playground's choices come to.
import { createGameStore, type Cell, type GameStoreOptions } from 'react-snake-kit';
import { snakeCells } from 'react-snake-kit/engine';
import type { Args } from '../../controls/controls';
import { optionsOf, sizedByMaze } from '../../controls/props';
import { rowsOf } from './walls';

export type Plan = Args & { walls: string };

/** The board as a preset and the rules lay it, without modes. */
const bareGame = ({ preset, rules }: GameStoreOptions) =>
  createGameStore({ preset, rules }).getState().game;

export const mazeRowsOf = (plan: Plan): string[] =>
  rowsOf(plan.walls, bareGame(optionsOf(plan)).rules);

export function gameOptionsOf(plan: Plan): GameStoreOptions {
  const options = optionsOf(plan);
  const maze = mazeRowsOf(plan);
  if (!maze.join().includes('#')) return options;
  return { ...options, rules: sizedByMaze({ ...options.rules, maze }) };
}

/** Nowhere, while the drawing is no valid maze: the editor is where that gets mended. */
export function startOf(plan: Plan): Cell[] {
  try {
    return snakeCells(bareGame(gameOptionsOf(plan)));
  } catch {
    return [];
  }
}
