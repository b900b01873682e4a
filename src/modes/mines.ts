import { offsetBetween, type Item, type Player } from '../engine/index.js';
import { circle, defineMode, type Round, type Shape } from './api.js';

/** A head that comes within so many cells, diagonals included, lights a mine. */
const TRIGGER = 2;
const BLAST = 1;
/** Crossing all the cells that light a mine takes five moves, so going on is always in time. */
const FUSE_TICKS = 7;

const BOMB: Shape[] = [
  { d: 'M16 8c1-2.5 2-3.5 4-3.5', color: 'gold', line: 1.6 },
  { d: 'm14 10 2-2.3', color: 'wall', line: 4.4 },
  { d: circle(10.5, 14.2, 8.2), color: 'text' },
  { d: 'M5.3 13.5a5.3 5.3 0 0 1 3.7-4.4', color: 'board', line: 1.7, opacity: 0.8 },
];
const SPARK: Shape[] = [
  {
    d: 'm19.5 0 1.1 2.6 2.8-.4-1.7 2.3 1.7 2.3-2.8-.4L19.5 9l-1.1-2.6-2.8.4 1.7-2.3-1.7-2.3 2.8.4z',
    color: 'food',
  },
  { d: circle(19.5, 4.5, 1.4), color: '#ffd54a' },
];
const EXPLOSION: Shape[] = [
  {
    d: 'm12 .5 2.4 6 5.7-2.6-2.4 5.7 5.8 2.4-5.9 2.4 2.5 5.7-5.7-2.5-2.4 5.9-2.4-5.9-5.7 2.5 2.5-5.7L.5 12l5.9-2.4-2.5-5.7 5.7 2.6z',
    color: 'food',
  },
  {
    d: 'm12 6.5 1.6 3 3.2-.3-1.7 2.8 1.7 2.8-3.2-.3-1.6 3-1.6-3-3.2.3L8.9 12 7.2 9.2l3.2.3z',
    color: '#ffd54a',
  },
];

const isMine = ({ cause }: Item): boolean => cause === 'mine';

const minesNear = (round: Round<object, null>, player: Player): Item[] =>
  round.items(round.snakes[player]!.head, TRIGGER).filter(isMine);

/** A meal lays a mine. Coming close lights it, and it blows after a fuse. */
export const mines = defineMode({
  id: 'mines',

  afterMeal(round) {
    const cell = round.freeCell(round.canBlock);
    if (cell) round.place({ kind: 'mine', cell, effect: 'harmful', cause: 'mine' });
  },
  afterMove(round, { player }) {
    for (const mine of minesNear(round, player)) {
      if (mine.life) continue;
      round.change(mine, { ticks: FUSE_TICKS, badge: 'spark' });
      round.emit('lit');
    }
  },
  // A head that was put beside a lit mine gets the whole fuse to leave.
  onRelay(round, { player }) {
    for (const mine of minesNear(round, player)) {
      if (mine.life) round.change(mine, { ticks: FUSE_TICKS });
    }
  },
  onExpire(round, item) {
    if (!isMine(item)) return;
    round.emit('blast', { cell: item.cell });
    for (const { head, player } of round.snakes) {
      const { x, y } = offsetBetween(round.game.rules, item.cell, head);
      if (Math.abs(x) <= BLAST && Math.abs(y) <= BLAST) round.crash('mine', player);
    }
  },

  texts: {
    en: {
      name: 'Mines',
      help: 'Each meal lays a mine: coming close lights it, so get your head clear before it blows.',
      lit: 'A mine is lit',
      blast: 'A mine has blown',
      mine: 'Blown up by a mine',
    },
    'zh-CN': {
      name: '地雷',
      help: '每吃一个食物就埋下一颗地雷，靠近会点燃引线，爆炸前快让蛇头远离。',
      lit: '引线点燃了',
      blast: '地雷爆炸了',
      mine: '被地雷炸到了',
    },
  },
  pictures: { icon: [...BOMB, ...SPARK], mine: BOMB, spark: SPARK, blast: EXPLOSION },
  sounds: { lit: [1175, 1397], blast: [131, 98, 73] },
});
