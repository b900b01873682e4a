import { circle, defineMode, type Shape } from './api.js';

const KINDS = ['slow', 'double', 'trim'];
const FIRST_TICK = 25;
/** The least wait between one pick-up's leaving and the next one's coming. */
const PAUSE_TICKS = 20;
const POWER_TICKS = 50;
const SLOW_FACTOR = 1.5;

const SNAIL: Shape[] = [
  {
    d: 'M1 20.5c2-2.5 5-3 9-3h6.5V12a2.8 2.8 0 0 1 5.6 0v4.5a4.5 4.5 0 0 1-4.5 4.5H1.5z',
    color: 'leaf',
  },
  { d: 'm18.3 10-.8-4m3 4 1.3-4', color: 'leaf', line: 1.4 },
  { d: circle(9.3, 11.8, 7.6), color: 'board' },
  { d: circle(9.3, 11.8, 6.8), color: 'blue' },
  {
    d: 'M9.3 12a1.2 1.2 0 0 1 2.2.7 2.7 2.7 0 0 1-5.3-.3 4 4 0 0 1 5.8-3.9',
    color: 'board',
    line: 1.3,
  },
  { d: circle(20, 12.3, 0.9), color: 'board' },
];
const COIN: Shape[] = [
  { d: circle(12, 12, 10.3), color: 'gold' },
  { d: circle(12, 12, 8.7), color: '#fff', line: 0.8, opacity: 0.4 },
  {
    d: 'm6 10.5 3.8 3.8m0-3.8L6 14.3M12.6 9.6c.3-2.8 4.7-2.7 4.7.2 0 2-3 3.6-4.6 6h4.9',
    color: 'board',
    line: 1.9,
  },
];
const SCISSORS: Shape[] = [
  { d: 'M5.5 1.5c5 3.5 8.5 8.5 11 14l-2 1.3C9.5 12 6 7 5.5 1.5z', color: 'wall' },
  { d: 'M18.5 1.5c-5 3.5-8.5 8.5-11 14l2 1.3C14.5 12 18 7 18.5 1.5z', color: 'wall' },
  { d: circle(6.3, 18.3, 3.2) + circle(17.7, 18.3, 3.2), color: 'bonus', line: 2.4 },
  { d: circle(12, 11, 1), color: 'board' },
];
const BOLT: Shape[] = [
  { d: 'M14.5 1 4 13.8h6.3L9 23l11-13.3h-6.6z', color: 'gold' },
  { d: 'M14.5 1 4 13.8h3z', color: '#fff', opacity: 0.35 },
];

/** Now and then a pick-up: slow motion, double points, or a shorter tail. */
export const powerUps = defineMode({
  id: 'powerUps',
  // Each is a tick. Slow motion is for all, and double points are by player.
  state: () => ({ nextAt: FIRST_TICK, slowUntil: 0, doubleUntil: [0, 0] }),

  onTake(round, { item: { kind, cell, isFood }, player }) {
    if (isFood || !KINDS.includes(kind)) return;
    const { state } = round;
    const until = round.game.ticks + POWER_TICKS;
    if (kind === 'slow') {
      round.pace(SLOW_FACTOR);
      round.remember({ ...state, slowUntil: until });
    } else if (kind === 'double') {
      const doubleUntil = state.doubleUntil.map((old, index) => (index === player ? until : old));
      round.remember({ ...state, doubleUntil });
    } else round.resize(-Math.ceil(round.snakes[player]!.length / 3), player);
    round.emit(kind, { cell });
  },
  afterMeal(round, { points, player }) {
    const until = round.state.doubleUntil[player]!;
    if (until && round.game.ticks <= until) round.score(points, player);
  },
  afterTick(round) {
    const { game, state } = round;
    if (game.ticks === state.slowUntil) round.pace(1);
    if (game.ticks === state.slowUntil || state.doubleUntil.includes(game.ticks)) {
      round.emit('wornOff');
    }
    if (game.ticks < state.nextAt) return;
    // Long enough to reach it from any corner.
    const ticks = game.rules.width + game.rules.height;
    const cell = round.freeCell(round.isFair);
    const kind = KINDS[round.draw(KINDS.length)]!;
    round.remember({
      ...state,
      nextAt: game.ticks + ticks + PAUSE_TICKS + round.draw(PAUSE_TICKS),
    });
    if (!cell) return;
    round.place({ kind, cell, effect: 'wanted', ticks });
    round.emit('offered');
  },

  figures({ game, state }) {
    const secondsUntil = (tick: number): number | undefined =>
      tick > game.ticks ? Math.ceil(((tick - game.ticks) * game.tickMs) / 1000) : undefined;
    const ofPeople = state.doubleUntil.filter((_, player) => !game.others[player - 1]?.isComputer);
    return { slow: secondsUntil(state.slowUntil), double: secondsUntil(Math.max(...ofPeople)) };
  },
  texts: {
    en: {
      name: 'Power-ups',
      help: 'Pick up a snail to slow down, a coin for double points, or scissors for a shorter tail.',
      offered: 'A power-up has appeared',
      slow: 'Slow motion',
      double: 'Double points',
      trim: 'A shorter tail',
      wornOff: 'The power-up has worn off',
    },
    'zh-CN': {
      name: '道具',
      help: '捡到蜗牛会减速，捡到金币得分翻倍，捡到剪刀尾巴变短。',
      offered: '出现了一个道具',
      slow: '减速',
      double: '双倍得分',
      trim: '尾巴变短了',
      wornOff: '道具失效了',
    },
  },
  pictures: { icon: BOLT, slow: SNAIL, double: COIN, trim: SCISSORS },
  sounds: {
    offered: [1047, 1319],
    slow: [659, 523, 392],
    double: [988, 1319, 1976],
    trim: [1568, 1175],
    wornOff: [440, 349],
  },
});
