import type { Spot } from '../types.js';
import { canEnter, type Route, type Scene } from './survey.js';

/** What a move adds to a route's penalty; `Infinity` forbids it. */
export type Penalty = (from: Spot, to: Spot, move: number) => number;

/**
 * The shortest route to one of `goals`, and of those the one with the least penalty. It may cross
 * cells that the tail will have left by then.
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
  const penalties = new Float32Array(exits.length);
  const isGoal = new Set(goals);

  const queue = [head];
  for (const from of queue) {
    const move = moves[from]! + 1;
    if (from !== head && isGoal.has(from)) {
      const route: Route = [];
      for (let spot = from; spot !== head; spot = cameFrom[spot]!) route.push(spot);
      return route.reverse();
    }
    for (const to of exits[from]!) {
      const seenAt = moves[to]!;
      const isOpen = move === 1 ? canEnter(scene, to) : opensAt[to]! <= move && to !== head;
      if (!isOpen || (seenAt && seenAt < move)) continue;
      const total = penalties[from]! + penalty(from, to, move);
      if (total >= (seenAt ? penalties[to]! : Infinity)) continue;
      if (!seenAt) queue.push(to);
      moves[to] = move;
      cameFrom[to] = from;
      penalties[to] = total;
    }
  }
}
