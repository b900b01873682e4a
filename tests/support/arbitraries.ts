import fc from 'fast-check';
import { DIRECTIONS, toAction } from './boards';

export const seeded = (numRuns) => ({ seed: 404, numRuns });

const sometimes = (arbitrary) => fc.option(arbitrary, { freq: 2 });
const side = fc.integer({ min: 4, max: 8 });

/** Random walls, with a free top row so that the snake has somewhere to start. */
const maze = fc
  .tuple(side, side)
  .chain(([width, height]) =>
    fc
      .array(
        fc.array(fc.constantFrom('.', '.', '.', '#'), { minLength: width, maxLength: width }),
        { minLength: height - 1, maxLength: height - 1 },
      )
      .map((rows) => ['.'.repeat(width), ...rows.map((row) => row.join(''))]),
  );

export const anyRules = fc.record({
  width: side,
  height: side,
  edges: fc.constantFrom('walls', 'wrap', 'wrap'),
  foodCount: fc.integer({ min: 1, max: 12 }),
  foodValue: fc.integer({ min: 1, max: 5 }),
  maze: sometimes(maze),
  startLength: fc.integer({ min: 1, max: 5 }),
  startDirection: fc.constantFrom(...DIRECTIONS),
  startArea: sometimes(fc.constant({ x: 1, y: 0, width: 4, height: 4 })),
  stepOnTurn: fc.boolean(),
  solidTail: fc.boolean(),
  peaceful: fc.boolean(),
  speeds: sometimes(
    fc.constant([200, 150, 100].map((tickMs, i) => ({ tickMs, foodValue: i + 1 }))),
  ),
  levels: sometimes(fc.constant({ every: 2, tickFactor: 0.8, minTickMs: 60 })),
  bonus: sometimes(
    fc.record({
      every: fc.integer({ min: 1, max: 3 }),
      ticks: fc.integer({ min: 1, max: 9 }),
      value: fc.constant(9),
    }),
  ),
});

export const anyActions = fc.array(
  fc
    .oneof(
      { weight: 12, arbitrary: fc.constant('tick') },
      { weight: 8, arbitrary: fc.constantFrom(...DIRECTIONS) },
      { weight: 1, arbitrary: fc.constantFrom('faster', 'slower', 'pause', 'resume', 'resume') },
    )
    .map(toAction),
  { minLength: 60, maxLength: 160 },
);

export const anySeed = fc.maxSafeInteger();
