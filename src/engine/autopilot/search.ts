import type { Spot } from '../types.js';
import { canEnter, type Route, type Scene } from './survey.js';

/** What a move costs on top of `MOVE_COST`: a whole number from −1 up, or `Infinity` to forbid it. */
export type Penalty = (from: Spot, to: Spot, move: number) => number;

const MOVE_COST = 3;

/**
 * The cheapest route to one of `goals`, by Dijkstra's algorithm with a list for each cost. It may
 * cross cells that the tail will have left by then.
 */
export function findRoute(
  exits: readonly (readonly Spot[])[],
  scene: Scene,
  goals: readonly Spot[],
  penalty: Penalty,
): Route | undefined {
  const { head, opensAt } = scene;
  const moves = new Int32Array(exits.length);
  const cameFrom = new Int32Array(exits.length);
  const costs = new Float32Array(exits.length).fill(Infinity);
  const isGoal = new Set(goals);
  const spotsByCost: Spot[][] = [[head]];
  costs[head] = 0;

  for (let cost = 0; cost < spotsByCost.length; cost++) {
    for (const from of spotsByCost[cost] ?? []) {
      if (costs[from] !== cost) continue;
      if (from !== head && isGoal.has(from)) {
        const route: Route = [];
        for (let spot = from; spot !== head; spot = cameFrom[spot]!) route.push(spot);
        return route.reverse();
      }
      const move = moves[from]! + 1;
      for (const to of exits[from]!) {
        const isOpen = move === 1 ? canEnter(scene, to) : opensAt[to]! <= move;
        const total = isOpen ? cost + MOVE_COST + penalty(from, to, move) : Infinity;
        if (total >= costs[to]!) continue;
        costs[to] = total;
        moves[to] = move;
        cameFrom[to] = from;
        (spotsByCost[total] ??= []).push(to);
      }
    }
  }
}
