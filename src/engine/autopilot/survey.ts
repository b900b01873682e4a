import { cellOf, DIRECTIONS, neighbour, OPPOSITE, spotOf } from '../geometry.js';
import { tileAt } from '../grid.js';
import { foodCells } from '../inspect.js';
import { walkSnake } from '../snake.js';
import type { GameState, Spot } from '../types.js';

/** Spots to enter, one a move. */
export type Route = Spot[];

/** What stays the same through a round. */
export interface Terrain {
  width: number;
  height: number;
  /** For each spot, the neighbours that are not walls. */
  exits: Spot[][];
  /** Extra moves for which a cell still kills after the tail leaves it. */
  tailLag: number;
}

/** The snake and its food at one moment. */
export interface Scene {
  /** Tail first. */
  body: Spot[];
  head: Spot;
  /** Where turning straight back would lead. */
  behind: Spot | undefined;
  /** For each spot, the first move that may enter it; 0 where there is no snake. */
  opensAt: Int32Array;
  meals: readonly Spot[];
}

export function surveyTerrain({ rules, grid }: GameState): Terrain {
  const { width, height } = rules;
  const exits = Array.from({ length: width * height }, (_, spot) =>
    DIRECTIONS.map((way) => neighbour(rules, cellOf(width, spot), way))
      .filter((cell) => tileAt(grid, cell) !== 'wall')
      .map((cell) => spotOf(width, cell)),
  );
  return { width, height, exits, tailLag: Number(rules.solidTail) };
}

export function sceneOf(
  terrain: Terrain,
  body: Spot[],
  meals: readonly Spot[],
  behind = body.at(-2),
): Scene {
  const opensAt = new Int32Array(terrain.exits.length);
  for (let i = 0; i < body.length; i++) opensAt[body[i]!] = i + 1 + terrain.tailLag;
  return { body, head: body.at(-1)!, behind, opensAt, meals };
}

export function surveyScene(terrain: Terrain, state: GameState): Scene {
  const { width } = terrain;
  const body: Spot[] = [];
  walkSnake(state, state, (cell) => body.push(spotOf(width, cell)));
  const behind = neighbour(state.rules, state.head, OPPOSITE[state.direction]);
  const meals = [...foodCells(state), ...(state.bonus ? [state.bonus.cell] : [])].map((cell) =>
    spotOf(width, cell),
  );
  return sceneOf(
    terrain,
    body,
    meals,
    tileAt(state.grid, behind) === 'wall' ? undefined : spotOf(width, behind),
  );
}

/** The body, tail first, after a route on which only the last spot can hold a meal. */
export function bodyAfter({ body, meals }: Scene, route: Route): Spot[] {
  const growth = Number(meals.includes(route.at(-1)!));
  return body.concat(route).slice(route.length - growth);
}

/** A way of playing: the next moves, or nothing where it cannot vouch for any. */
export type Pilot = (scene: Scene) => Route | undefined;

/** Whether the rules let the next move enter this neighbour of the head, and survive. */
export const canEnter = ({ opensAt, behind, body }: Scene, spot: Spot): boolean =>
  opensAt[spot]! <= 1 && spot !== behind && spot !== body.at(-2);
