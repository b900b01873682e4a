import type { Maze } from '../engine/index.js';
import { check, defineMode, type Shape } from './api.js';
import { MAZES } from './stages/mazes.js';

interface Stage {
  /** The game's own board by default. */
  maze?: Maze | null | undefined;
  /** Meals that lead to the next stage. 5 by default. */
  foods?: number | undefined;
  /** The game's own speed by default. */
  tickMs?: number | null | undefined;
}

interface Options {
  /** Ten mazes by default, from easy to hard. */
  stages: readonly Stage[] | null;
}

const OWN_STAGES = MAZES.map((maze, index): Stage => ({ maze, foods: 5 + 2 * index }));

const STEPS: Shape[] = [
  { d: 'M2 22v-5h6.5v-5H15V8h7v14z', color: 'blue' },
  { d: 'M2 17h6.5v1.7H2zm6.5-5H15v1.7H8.5zM15 8h7v1.7h-7z', color: '#fff', opacity: 0.35 },
  { d: 'm7 1.5 1.6 3.2 3.5.5-2.5 2.5.5 3.5L7 9.5l-3.1 1.7.5-3.5-2.5-2.5 3.5-.5z', color: 'gold' },
];
const DOOR: Shape[] = [
  { d: 'M4 22V10a8 8 0 0 1 16 0v12z', color: 'gold' },
  { d: 'M8 13h8m-3.2-3.5L16.3 13l-3.5 3.5', color: 'board', line: 2.2 },
];

const checkStage = check.shape<Stage>(
  {
    maze: check.nullable(check.maze),
    foods: check.integer(1, 1000),
    tickMs: check.nullable(check.number(10, 10_000)),
  },
  { foods: 5 },
);

// The default is null, so that replays need not hold the ten mazes.
const listOf = ({ stages }: Options): readonly Stage[] => stages ?? OWN_STAGES;

const boardOf = ({ maze, tickMs }: Stage): { maze: Stage['maze']; tickMs: number | undefined } => ({
  maze,
  tickMs: tickMs ?? undefined,
});

/** So many meals lead to the next board, and the last board wins. */
export const stages = defineMode<Options, { index: number; foodsLeft: number }>({
  id: 'stages',
  options: { stages: check.nullable(check.listOf(checkStage, 1, 50)) },
  state: (options) => ({ index: 0, foodsLeft: listOf(options)[0]!.foods! }),
  board: (options) => boardOf(listOf(options)[0]!),

  setup(round) {
    if (round.state.foodsLeft) return;
    const index = round.state.index + 1;
    round.remember({ index, foodsLeft: listOf(round.options)[index]!.foods! });
    round.emit('nextStage', { values: { stage: index + 1 } });
  },
  afterMeal(round, { player }) {
    if (round.snakes[player]!.isComputer) return;
    round.remember({ ...round.state, foodsLeft: Math.max(0, round.state.foodsLeft - 1) });
  },
  afterMove(round) {
    if (round.state.foodsLeft) return;
    const next = listOf(round.options)[round.state.index + 1];
    if (next) return round.nextBoard(boardOf(next));
    round.emit('won');
    round.win();
  },

  figures: ({ options, state }) => ({
    stage: `${state.index + 1}/${listOf(options).length}`,
    foodsLeft: state.foodsLeft,
  }),
  texts: {
    en: {
      name: 'Stages',
      help: 'Eat enough to reach the next stage, and clear the last one to win.',
      stage: 'Stage',
      foodsLeft: 'Food to go',
      nextStage: 'Stage {stage}',
      won: 'Every stage cleared',
    },
    'zh-CN': {
      name: '闯关',
      help: '吃够食物就进入下一关，闯过最后一关即获胜。',
      stage: '关卡',
      foodsLeft: '还需食物',
      nextStage: '第 {stage} 关',
      won: '全部通关',
    },
  },
  pictures: { icon: STEPS, stage: STEPS, foodsLeft: DOOR },
  sounds: { nextStage: [523, 659, 784, 1047], won: [784, 1047] },
});
