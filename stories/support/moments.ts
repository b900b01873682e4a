import type { Cell, Mode } from 'react-snake-kit';
import { modeOf } from '../controls/catalogue';
import { act, bestOf, go, pressStart, type Moment, type Step } from './held';

const cells = (...pairs: [x: number, y: number][]): Cell[] => pairs.map(([x, y]) => ({ x, y }));

const rules = { width: 14, height: 14 };

/** The foods lie along the way that `MEALS` takes. */
const position = {
  snake: cells([5, 12], [4, 12], [3, 12], [2, 12], [1, 12]),
  direction: 'right',
  food: cells([8, 12], [11, 11], [11, 8], [7, 6], [4, 6], [2, 3], [9, 2]),
} as const;

const MEALS = [act('start'), go('right', 6), go('up', 6), go('left', 9), go('up', 3)];
const ON_THE_WAY = [...MEALS, go('right', 3)];

const round = (steps: Step[], modes?: Mode[]): Moment => ({
  options: { seed: 12, rules, position, modes },
  steps,
});

/** Below an earlier best, so that it is no record. */
const laterRound = (steps: Step[], modes?: Mode[]): Moment => round([bestOf(31), ...steps], modes);

/** Two snakes of one length face each other. */
const duel = (...steps: Step[]): Moment => ({
  options: {
    seed: 12,
    rules,
    modes: [modeOf('twoPlayers')],
    position: {
      snake: cells([3, 2], [2, 2], [1, 2], [1, 3]),
      direction: 'right',
      others: [{ snake: cells([9, 2], [10, 2], [11, 2], [11, 3]), direction: 'left' }],
    },
  },
  steps: [act('start'), ...steps],
});

export const MOMENTS = {
  Ready: laterRound([]),
  LeadIn: { ...laterRound([]), onceMounted: pressStart },
  Running: laterRound(ON_THE_WAY),
  JustAte: laterRound(MEALS),
  Paused: laterRound([...ON_THE_WAY, act('pause')]),
  HitAWall: laterRound([...ON_THE_WAY, go('up', 4)]),
  HitItself: laterRound([...ON_THE_WAY, go('down', 1), go('left', 1), go('up', 1)]),
  Quit: laterRound([...ON_THE_WAY, act('quit')]),
  LifeLost: {
    ...laterRound([...ON_THE_WAY, go('up', 3)], [modeOf('lives')]),
    onceMounted: act('tick'),
  },
  TimeUp: laterRound(ON_THE_WAY, [modeOf('timeLimit', { seconds: 4 })]),
  NewRecord: round([...ON_THE_WAY, go('up', 4)]),
  Won: round(MEALS, [modeOf('goal', { score: 6 })]),
  OneOfTwoWins: duel(go('right', 1), go('up', 3)),
  Draw: duel(go('right', 3)),
} satisfies Record<string, Moment>;
