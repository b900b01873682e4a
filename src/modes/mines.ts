import {
  DIRECTIONS,
  nextCell,
  offsetBetween,
  type Cell,
  type Direction,
  type Item,
  type Player,
} from '../engine/index.js';
import { circle, defineMode, OPPOSITE, sameCell, type Round, type Shape } from './api.js';

/** A head that comes within so many cells, diagonals included, lights a mine. */
const TRIGGER = 2;
const BLAST = 1;
const FUSE_TICKS = 7;

const BOMB: Shape[] = [
  {
    d: 'M11.5 1.2 14 7H9zm0 22.6L9 18h5zM.2 12.5 6 10v5zm22.6 0L17 15v-5zM4 5l5.6 2L6 10.6zm15 15-5.6-2 3.6-3.6zM4 20l2-5.6L9.6 18zM19 5l-2 5.6L13.4 7z',
    color: 'text',
  },
  { d: circle(11.5, 12.5, 7.3), color: 'text' },
  { d: circle(11.5, 12.5, 7.3), color: 'wall', opacity: 0.55 },
  { d: 'M7 12a4.6 4.6 0 0 1 3.4-3.9', color: 'board', line: 1.7, opacity: 0.85 },
  { d: circle(13, 14, 1.9), color: 'food' },
];
const FLAME = 'm17.5.5 1.5 3.4 3.7-.4-2.2 3 2.2 3-3.7-.4-1.5 3.4L16 9.1l-3.7.4 2.2-3-2.2-3 3.7.4z';
const SPARK: Shape[] = [
  { d: FLAME, color: 'board', line: 1.8 },
  { d: FLAME, color: 'food' },
  { d: circle(17.5, 6.5, 1.7), color: '#fff', opacity: 0.9 },
];
/** The cells of the blast, which reach beyond the picture's own. */
const AREA = 'M-22-22h68v68h-68z';
const DANGER_ZONE: Shape[] = [
  { d: AREA, color: 'food', opacity: 0.16 },
  { d: AREA, color: 'food', line: 1.4 },
];
const EXPLOSION: Shape[] = [
  {
    d: 'm12 .5 2.4 6 5.7-2.6-2.4 5.7 5.8 2.4-5.9 2.4 2.5 5.7-5.7-2.5-2.4 5.9-2.4-5.9-5.7 2.5 2.5-5.7L.5 12l5.9-2.4-2.5-5.7 5.7 2.6z',
    color: 'food',
  },
  {
    d: 'm12 6.5 1.6 3 3.2-.3-1.7 2.8 1.7 2.8-3.2-.3-1.6 3-1.6-3-3.2.3L8.9 12 7.2 9.2l3.2.3z',
    color: '#fff',
    opacity: 0.8,
  },
];

const isMine = ({ cause }: Item): boolean => cause === 'mine';

const minesNear = (round: Round<object, null>, player: Player): Item[] =>
  round.items(round.snakes[player]!.head, TRIGGER).filter(isMine);

/** Whether a head could outlast this mine, were it lit now, and all that are lit already. */
function canEscape(round: Round<object, null>, mine: Item, player: Player): boolean {
  const { game } = round;
  const goesOn = (path: Cell[], cell: Cell, heading: Direction): boolean => {
    const blowsNow = (item: Item): boolean =>
      item.id === mine.id
        ? path.length === FUSE_TICKS
        : isMine(item) && item.life?.until === game.ticks + path.length;
    if (round.items(cell, BLAST).some(blowsNow)) return false;
    if (path.length === FUSE_TICKS) return true;
    return DIRECTIONS.some((way) => {
      const next = nextCell(game, cell, way);
      const isNew = way !== OPPOSITE[heading] && !path.some((seen) => sameCell(seen, next));
      // Not over food either, since a meal lays another mine.
      return round.isFree(next) && isNew && goesOn([...path, cell], next, way);
    });
  };
  const { head, direction } = round.snakes[player]!;
  return goesOn([], head, direction);
}

/** A meal lays a mine. Coming close lights it, and it blows after a fuse. */
export const mines = defineMode({
  id: 'mines',

  afterMeal(round) {
    const cell = round.freeCell(round.canBlock);
    if (cell) round.place({ kind: 'mine', cell, effect: 'harmful', cause: 'mine' });
  },
  afterMove(round, { player }) {
    for (const mine of minesNear(round, player)) {
      if (mine.life || !canEscape(round, mine, player)) continue;
      round.change(mine, { ticks: FUSE_TICKS, badge: 'spark' });
      round.emit('lit');
    }
  },
  // A head that was put beside a lit mine had no chance to keep away, so the fuse goes out.
  onRelay(round, { player }) {
    for (const mine of minesNear(round, player)) {
      if (mine.life) round.change(mine, { ticks: undefined, badge: undefined });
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
  pictures: {
    icon: [...BOMB, ...SPARK],
    mine: BOMB,
    spark: [...DANGER_ZONE, ...SPARK],
    blast: EXPLOSION,
  },
  sounds: { lit: [1175, 1397], blast: [131, 98, 73] },
});
