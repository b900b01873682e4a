import { cellOf, DIRECTIONS, spotOf } from '../geometry.js';
import { tileAt } from '../grid.js';
import { nextCell } from '../items.js';
import type { GameState, ResolvedRules, Spot } from '../types.js';

/** Stands for a spot where there is none. */
export const NOWHERE = -1;

export const WAYS = 4;

/** Where each move leads, spot by spot and in the order of `DIRECTIONS`: `NOWHERE` if into a wall. */
export type Exits = Int32Array;

export function chartExits(state: GameState): Exits {
  const { width, height } = state.rules;
  const exits = new Int32Array(width * height * WAYS);
  for (let index = 0; index < exits.length; index++) {
    const from = cellOf(width, Math.floor(index / WAYS));
    const to = nextCell(state, from, DIRECTIONS[index % WAYS]!);
    exits[index] = tileAt(state.grid, to) === 'wall' ? NOWHERE : spotOf(width, to);
  }
  return exits;
}

export const exitOf = (exits: Exits, spot: Spot, way: number): Spot => exits[spot * WAYS + way]!;

export const neighboursOf = (exits: Exits, spot: Spot): Spot[] =>
  DIRECTIONS.map((_, way) => exitOf(exits, spot, way)).filter((to) => to !== NOWHERE);

/** A state that has been through JSON has equal rules in a new object. */
export const isSameTerrain = (a: ResolvedRules, b: ResolvedRules): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);
