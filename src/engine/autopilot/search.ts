import type { Spot } from '../types.js';
import { growthOn, isOpen, isWanted, nextSpots } from './forecast.js';
import { advance, imagine } from './imagine.js';
import type { Route, Survey } from './survey.js';
import { exitOf, NOWHERE, WAYS, type Exits } from './terrain.js';
import { headOf } from './trail.js';

/** What a move costs on top of `MOVE_COST`: a whole number from −1 up, or `Infinity` to forbid it. */
export type Penalty = (from: Spot, to: Spot, move: number) => number;

export interface Search {
  route: Route | undefined;
  /** Without a route, the spots of the largest room that the snake can go into. */
  room: number;
}

const MOVE_COST = 3;
const UNREACHED = 0x7fffffff;

/** What a search notes for each spot. */
interface Notes {
  costs: Int32Array;
  moves: Int32Array;
  cameFrom: Int32Array;
  queue: Int32Array;
}

/** Every search uses the same notes and clears what it wrote, so a short one costs little. */
let shared: Notes | undefined;

function notesFor(size: number): Notes {
  if (shared && shared.costs.length >= size) return shared;
  return (shared = {
    costs: new Int32Array(size).fill(UNREACHED),
    moves: new Int32Array(size),
    cameFrom: new Int32Array(size),
    queue: new Int32Array(size),
  });
}

/** Clears the costs of the reached spots that join up with this one, and counts them. */
function clearRoom({ costs, queue }: Notes, exits: Exits, start: Spot): number {
  let count = 0;
  const clear = (spot: Spot): void => {
    if (spot === NOWHERE || costs[spot] === UNREACHED) return;
    costs[spot] = UNREACHED;
    queue[count++] = spot;
  };
  clear(start);
  for (let index = 0; index < count; index++) {
    for (let way = 0; way < WAYS; way++) clear(exitOf(exits, queue[index]!, way));
  }
  return count;
}

function routeBetween(cameFrom: Int32Array, head: Spot, goal: Spot): Route {
  const route: Route = [];
  for (let spot = goal; spot !== head; spot = cameFrom[spot]!) route.push(spot);
  return route.reverse();
}

/**
 * The cheapest route to a goal, by Dijkstra's algorithm with a list for each cost. It may cross
 * cells that a tail will have left by then.
 */
export function search(
  survey: Survey,
  isGoal: (spot: Spot, move: number) => boolean,
  penalty: Penalty,
): Search {
  const notes = notesFor(survey.size);
  const { costs, moves, cameFrom } = notes;
  const head = headOf(survey.own);
  const firstSpots = nextSpots(survey);
  const spotsByCost: (Spot[] | undefined)[] = [[head]];
  let route: Route | undefined;
  costs[head] = moves[head] = 0;

  for (let cost = 0; cost < spotsByCost.length && !route; cost++) {
    for (const from of spotsByCost[cost] ?? []) {
      if (costs[from] !== cost) continue;
      if (from !== head && isGoal(from, moves[from]!)) {
        route = routeBetween(cameFrom, head, from);
        break;
      }
      // A meal on the way holds the tail up, which is as if fewer moves had been made.
      const move = Math.max(1, moves[from]! + 1 - growthOn(survey, from));
      for (let way = 0; way < WAYS; way++) {
        const to = exitOf(survey.exits, from, way);
        if (to === NOWHERE || costs[to]! <= cost) continue;
        if (from === head ? !firstSpots.includes(to) : !isOpen(survey, to, move)) continue;
        const total = cost + MOVE_COST + penalty(from, to, move);
        if (total >= costs[to]!) continue;
        costs[to] = total;
        moves[to] = move;
        cameFrom[to] = from;
        (spotsByCost[total] ??= []).push(to);
      }
    }
  }
  if (route) {
    for (const spots of spotsByCost) for (const spot of spots ?? []) costs[spot] = UNREACHED;
    return { route, room: 0 };
  }
  costs[head] = UNREACHED;
  // The head may part two rooms, and the snake can go into only one of them.
  const rooms = firstSpots.map((spot) => clearRoom(notes, survey.exits, spot));
  return { route, room: Math.max(0, ...rooms) };
}

/**
 * Routes to what is wanted, the better first. Where meals lie close together, the first takes in
 * enough of them to last a stride. The last leads to the nearest alone.
 */
export function routesToMeals(survey: Survey, penalty: Penalty): Route[] {
  const legs: Route[] = [];
  imagine(survey, [], () => {
    while (legs.length < survey.items.wanted.size && survey.movesAhead < survey.stride) {
      const { route } = search(survey, (spot, move) => isWanted(survey, spot, move), penalty);
      if (!route) break;
      legs.push(route);
      for (const spot of route) advance(survey, spot);
    }
  });
  return legs.length > 1 ? [legs.flat(), legs[0]!] : legs;
}
