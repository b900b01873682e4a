import { flag, integer, listOf, nullable, number, oneOf, shape } from './checks.js';
import { DIRECTIONS } from './geometry.js';
import { checkSide } from './limits.js';
import { readMaze, type ReadMaze } from './readMaze.js';
import { startOnMark } from './rules/start.js';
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

const checkRules = shape<Omit<ResolvedRules, 'maze'> & { maze: ReadMaze | null }>(
  {
    width: checkSide,
    height: checkSide,
    edges: oneOf(['walls', 'wrap']),
    tickMs,
    foodCount: count,
    foodValue: amount,
    maze: nullable(readMaze),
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
  { ...DEFAULT_RULES, maze: null },
);

/** Checks rules and fills in the defaults. Rules that are equal come out as the same JSON. */
export function resolveRules(given: unknown = {}): ResolvedRules {
  const checked = checkRules(given, 'rules');
  const { maze, speeds } = checked;
  const rules = {
    ...checked,
    width: maze?.rows[0]?.length ?? checked.width,
    height: maze?.rows.length ?? checked.height,
    maze: maze?.rows ?? null,
    speeds: speeds && [...speeds].sort((a, b) => b.tickMs - a.tickMs),
  };
  return maze?.start ? startOnMark(rules, maze.start) : rules;
}
