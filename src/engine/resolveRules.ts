import { integer, listOf, nullable, number, oneOf, shape } from './checks.js';
import { DIRECTIONS } from './geometry.js';
import { checkSide } from './limits.js';
import { parseMaze } from './rules/maze.js';
import type { ResolvedRules } from './types.js';

// Best scores are stored under how their rules differ from these: changing one needs a migration.
export const DEFAULT_RULES: ResolvedRules = {
  width: 20,
  height: 20,
  edges: 'walls',
  tickMs: 150,
  foodCount: 1,
  foodValue: 1,
  maze: null,
  startLength: 3,
  startDirection: 'right',
  startArea: null,
  stepOnTurn: false,
  solidTail: false,
  peaceful: false,
  speeds: null,
  levels: null,
  bonus: null,
};

const tickMs = number(10, 10_000);
const count = integer(1, 1000);
const amount = integer(0, 1_000_000);
const flag = oneOf([true, false]);

const checkRules = shape<ResolvedRules>(
  {
    width: checkSide,
    height: checkSide,
    edges: oneOf(['walls', 'wrap']),
    tickMs,
    foodCount: count,
    foodValue: amount,
    maze: nullable(parseMaze),
    startLength: integer(1, 50),
    startDirection: oneOf(DIRECTIONS),
    startArea: nullable(shape({ x: amount, y: amount, width: count, height: count })),
    stepOnTurn: flag,
    solidTail: flag,
    peaceful: flag,
    speeds: nullable(listOf(shape({ tickMs, foodValue: amount }), 1, 20)),
    levels: nullable(shape({ every: count, tickFactor: number(0.1, 1), minTickMs: tickMs })),
    bonus: nullable(shape({ every: count, ticks: count, value: amount })),
  },
  DEFAULT_RULES,
);

/** Checks rules and fills in the defaults. Rules that are equal come out as the same JSON. */
export function resolveRules(given: unknown = {}): ResolvedRules {
  const rules = checkRules(given, 'rules');
  const { maze } = rules;
  return {
    ...rules,
    width: maze?.[0]?.length ?? rules.width,
    height: maze?.length ?? rules.height,
    speeds: rules.speeds?.toSorted((a, b) => b.tickMs - a.tickMs) ?? null,
  };
}
