import * as all from '../../dist/modes/index.js';

/** Each with options under which a round outlasts a measurement. */
const OPTIONS = {
  foodKinds: {},
  inOrder: { items: 'SNAKE'.repeat(40) },
  timeLimit: { seconds: 600 },
  goal: { score: 1000 },
  lives: {},
  stages: {},
  powerUps: {},
  portals: {},
  growingWalls: {},
  movingFood: {},
  lockedFood: {},
  statues: {},
  mines: {},
  swapEnds: {},
  magnet: {},
  darkness: {},
  rival: {},
};

export const MODE_NAMES = Object.keys(OPTIONS);

/** A user's mode with 2,000 items, each of which comes back elsewhere when it is taken. */
const scatter = ({ place, freeCell }) =>
  place({ kind: 'pebble', cell: freeCell(), effect: 'neutral' });
const pebbles = all.defineMode({
  id: 'pebbles',
  setup: (round) => Array.from({ length: 2000 }, () => scatter(round)),
  onTake: (round, { item }) => item.kind === 'pebble' && scatter(round),
  pictures: { pebble: [{ d: all.circle(12, 12, 8), color: 'wall' }] },
});

/** Modes from their names, with spaces between. */
export const modesFrom = (names = '') =>
  names.split(' ').flatMap((name) => (name ? { ...all, pebbles }[name](OPTIONS[name]) : []));

/** The options of a round that is slow to verify. */
export const SLOW_GAME = {
  rules: { width: 200, height: 200, edges: 'wrap', peaceful: true, foodCount: 20 },
  modes: [
    all.rival({ skill: 'hard' }),
    ...modesFrom('portals movingFood statues mines magnet powerUps'),
  ],
};
