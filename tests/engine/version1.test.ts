// Stored replays and best scores depend on these values, which all come from release 0.1.0.
import { createHash } from 'node:crypto';
import { createGame, foodCells, gameReducer, snakeCells } from 'react-snake-kit/engine';
import { expect, it } from 'vitest';
import { power } from '../../src/engine/power';
import { DIRECTIONS, feast, toAction } from '../support/boards';
import { dice, startRound, TICK } from './rounds';

const PUBLIC = 'status cause score level length head direction steps elapsedMs tickMs foodValue';

function randomRules(roll) {
  const [width, height] = [4 + roll(4), 4 + roll(4)];
  const row = () => Array.from({ length: width }, () => (roll(7) ? '.' : '#')).join('');
  const sometimes = (value) => (roll(2) ? value : null);
  return {
    width,
    height,
    edges: roll(2) ? 'wrap' : 'walls',
    foodCount: [1, 2, 30][roll(3)],
    maze: sometimes(Array.from({ length: height }, row)),
    startLength: 1 + roll(5),
    startDirection: DIRECTIONS[roll(4)],
    startArea: sometimes({ x: roll(2), y: roll(2), width: 3, height: 3 }),
    stepOnTurn: !roll(4),
    solidTail: !roll(3),
    peaceful: !roll(2),
    speeds: sometimes([100, 150, 300].map((tickMs) => ({ tickMs, foodValue: roll(9) }))),
    levels: sometimes({ every: 1 + roll(3), tickFactor: (50 + roll(51)) / 100, minTickMs: 20 }),
    bonus: sometimes({ every: 1 + roll(3), ticks: 1 + roll(9), value: roll(10) }),
  };
}

it('plays and records 300 random rounds as it always has', () => {
  const [states, texts] = [createHash('sha1'), createHash('sha1')];
  const words = [...DIRECTIONS, ...Array(6).fill('tick'), 'faster', 'slower'];
  for (let seed = 0; seed < 300; seed++) {
    const roll = dice(seed);
    const round = startRound({ seed, rules: randomRules(roll) });
    for (let count = 0; count < 120; count++) {
      const { game } = round.act(toAction(words[roll(words.length)]));
      const fields = PUBLIC.split(' ').map((name) => game[name]);
      states.update(JSON.stringify([fields, game.bonus, snakeCells(game), foodCells(game)]));
    }
    texts.update(round.replay());
  }
  expect([states.digest('hex'), texts.digest('hex')]).toEqual([
    'db2335a27ba7f346f9eb698fc94b1b3e31d13c71',
    '995841d75db585620d4e64b4e01ed915f8581318',
  ]);
});

it.each([
  [300, 0.88, [264, 232, 204, 180, 158, 139, 123, 108]],
  [150, 0.5, [75, 38, 19, 10, 10, 10, 10, 10]],
  [1000, 0.95, [950, 903, 857, 815, 774, 735, 698, 663]],
  [250, 0.7, [175, 122, 86, 60, 42, 29, 21, 14]],
])('quickens a tick of %i ms by %f a level', (tickMs, tickFactor, ticks) => {
  const rules = { tickMs, levels: { every: 1, tickFactor, minTickMs: 10 } };
  let game = gameReducer(createGame({ rules, position: feast(8) }), { type: 'start' });
  expect(ticks.map(() => (game = gameReducer(game, TICK)).tickMs)).toEqual(ticks);
});

it('raises a factor to a power without the rounding of any one engine', () => {
  expect([power(0.88, 0), power(1, 40_000), power(0.5, 10), power(0.1, 40_000)]).toEqual([
    1, 1, 0.0009765625, 0,
  ]);
  // Repeated multiplication gives 0.34867844010000015.
  expect(power(0.9, 10)).toBe(0.3486784401000001);
});
