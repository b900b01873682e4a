import type { Spot } from '../types.js';
import type { Lanes } from './lanes.js';
import { NOWHERE } from './terrain.js';

/** A cycle through every spot: each spot's successor. */
export type Tour = Int32Array;

// Gates are offered to the tree in this order.
const MUST_OPEN = 0;
const BETTER_OPEN = 1;
const EITHER = 2;
const BETTER_SHUT = 3;
const MUST_SHUT = 4;

/**
 * A tour that runs along `body` (tail first), and along as much of `wish` as it can; or nothing if
 * the body fits no tour. This is Kruskal's algorithm over the gates.
 */
export function fitTour(
  { block, circle, cross, partner, gates }: Lanes,
  body: readonly Spot[],
  wish: readonly Spot[] = [],
): Tour | undefined {
  const ranks = new Uint8Array(block.length).fill(EITHER);
  const rankGates = (path: readonly Spot[], open: number, shut: number): boolean => {
    for (let i = 1; i < path.length; i++) {
      const from = path[i - 1]!;
      const crosses = path[i] === cross[from];
      if (!crosses && path[i] !== circle[from]) return false;
      const gate = Math.min(from, partner[from]!);
      if (gate !== NOWHERE) ranks[gate] = crosses ? open : shut;
    }
    return true;
  };
  rankGates(wish, BETTER_OPEN, BETTER_SHUT);
  if (!rankGates(body, MUST_OPEN, MUST_SHUT)) return;

  let trees = block.length / 4;
  const parents = new Int32Array(trees).map((_, node) => node);
  const rootOf = (node: number): number => {
    while (parents[node] !== node) {
      parents[node] = parents[parents[node]!]!;
      node = parents[node]!;
    }
    return node;
  };

  const tour = circle.slice();
  for (let rank = MUST_OPEN; rank < MUST_SHUT; rank++) {
    for (const near of gates) {
      if (ranks[near] !== rank) continue;
      const far = partner[near]!;
      const nearRoot = rootOf(block[near]!);
      const farRoot = rootOf(block[far]!);
      if (nearRoot === farRoot) {
        if (rank === MUST_OPEN) return;
        continue;
      }
      parents[farRoot] = nearRoot;
      trees--;
      tour[near] = cross[near]!;
      tour[far] = cross[far]!;
    }
  }
  return trees === 1 ? tour : undefined;
}
