import { check, circle, defineMode } from './api.js';
import { isStuck, NO_PLAN, steer, type Plan, type RivalRound, type Skill } from './rival/steer.js';

function comeBack(round: RivalRound): void {
  round.emit('rivalCrash', { cell: round.snakes[1]!.head });
  round.respawn(1);
  round.remember(NO_PLAN);
}

/** A computer snake that is after the same food. After a crash it comes back, away from the player. */
export const rival = defineMode<{ skill: Skill }, Plan>({
  id: 'rival',
  options: { skill: check.oneOf<Skill>(['easy', 'normal', 'hard']) },
  defaults: { skill: 'normal' },
  secondSnake: 'computer',
  state: () => NO_PLAN,
  steer,

  setup: (round) => round.remember(NO_PLAN),
  onCrash(round, { player }) {
    if (player === 1) comeBack(round);
  },
  afterTick(round) {
    // At peace it cannot crash, so a trap would hold it for good.
    if (round.game.rules.peaceful && isStuck(round, round.snakes[1]!)) comeBack(round);
  },

  texts: {
    en: {
      name: 'Rival',
      help: 'A computer snake is after your food. Don’t run into it, and end the round with the higher score.',
      player0: 'You',
      player1: 'Rival',
      wins0: 'You win!',
      wins1: 'The rival wins',
      draw: 'It’s a draw',
      tally: 'Rounds',
      wall: 'Hit a wall',
      self: 'Bit your own tail',
      snake: 'Ran into the rival',
      outplayed: 'The rival got there first',
      byScore: 'The higher score wins',
      rivalCrash: 'The rival crashed, and starts again',
    },
    'zh-CN': {
      name: '电脑对手',
      help: '电脑操控的蛇会和你抢食物。别撞上它，本局结束时得分高者获胜。',
      player0: '你',
      player1: '对手',
      wins0: '你赢了！',
      wins1: '对手获胜',
      draw: '平局',
      tally: '局分',
      wall: '撞到了墙',
      self: '咬到了自己',
      snake: '撞到了对手',
      outplayed: '对手抢先达成了目标',
      byScore: '得分高者获胜',
      rivalCrash: '对手撞毁了，重新出发',
    },
  },
  pictures: {
    icon: [
      { d: 'M2.5 21h11', color: 'body', line: 3.5 },
      { d: circle(16, 20.7, 3.8, 3), color: 'body' },
      { d: 'M12 2v4', color: 'bonus', line: 1.5 },
      { d: circle(12, 2, 1.7), color: 'bonus' },
      {
        d: 'M8 5h8a4 4 0 0 1 4 4v3a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V9a4 4 0 0 1 4-4z',
        color: 'bonus',
      },
      { d: circle(8.8, 9.5, 1.7) + circle(15.2, 9.5, 1.7) + circle(17, 20, 0.9), color: 'board' },
      { d: 'M9.5 13.2h5', color: 'board', line: 1.2 },
    ],
    rivalCrash: [
      {
        d: 'M12 1l2.5 6L21 4l-3 6.5 5 3-6 1.5 1.5 7-6-4L7 23l.5-7L1 14l5.5-3L4 4l6 3z',
        color: 'bonus',
      },
      { d: 'M9.5 10l5 5m0-5-5 5', color: 'board', line: 1.8 },
    ],
  },
  sounds: { rivalCrash: [330, 247, 494] },
});
