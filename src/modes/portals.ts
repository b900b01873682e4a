import { cellAt, DIRECTIONS, type Cell } from '../engine/index.js';
import {
  check,
  circle,
  defineMode,
  distanceBetween,
  neighbour,
  OPPOSITE,
  type Paint,
  type Round,
  type Shape,
} from './api.js';

interface Options {
  /** Pairs of portals. 2 by default. */
  pairs: number;
}

/** The state is the number of pairs that are open. */
type PortalRound = Round<Options, number>;

/** With less between twins, a head could come out on the cell that it has just left. */
const MIN_GAP = 3;

const gate = (d: string, color: Paint, y = 12): Shape[] => [
  { d, color, opacity: 0.22 },
  { d, color, line: 2.8 },
  { d, color: '#fff', line: 0.7, opacity: 0.4 },
  { d: `M12 ${y}a1.2 1.2 0 0 1 2.2.8 2.5 2.5 0 0 1-4.9.1 3.7 3.7 0 0 1 4-4.3`, color, line: 1.5 },
];

const GATES = [
  gate(circle(12, 12, 9.5), 'blue', 11.6),
  gate('M12 1.6 22.4 12 12 22.4 1.6 12z', 'gold', 11.8),
  gate('M3.2 3.2h17.6v17.6H3.2z', 'bonus', 11.6),
  gate('M12 2 22.4 21.5H1.6z', 'food', 14.6),
  gate('M6.8 3h10.4l5.2 9-5.2 9H6.8l-5.2-9z', 'leaf', 11.6),
  gate('M4 21.5V10a8 8 0 0 1 16 0v11.5z', 'text', 12.4),
];

/** Whether a snake could go so many cells straight on from here, whichever way it heads. */
const hasWaysOut = ({ game }: PortalRound, from: Cell, cells: number): boolean =>
  DIRECTIONS.every((way) => {
    let cell = from;
    for (let moves = 0; moves < cells; moves++) {
      cell = neighbour(game.rules, cell, way);
      if (['wall', 'item'].includes(cellAt(game, cell))) return false;
    }
    return true;
  });

/** A roomy place far from the twin or, on a tight board, one that will just do. */
function findSite(round: PortalRound, twin?: Cell): Cell | undefined {
  const { rules } = round.game;
  const find = (room: number, gap: number): Cell | undefined =>
    round.freeCell(
      (cell) =>
        (!twin || distanceBetween(rules, cell, twin) >= gap) &&
        hasWaysOut(round, cell, room) &&
        round.canBlock(cell),
    );
  const far = Math.max(MIN_GAP, (rules.width + rules.height) / 4);
  return find(3, far) ?? find(2, MIN_GAP) ?? find(1, MIN_GAP);
}

function openPairs(round: PortalRound): void {
  while (round.state < round.options.pairs) {
    const fields = { kind: `portal${round.state + 1}`, effect: 'neutral' } as const;
    const cell = findSite(round);
    if (!cell) return;
    // Solid for now, so that the search for its twin takes it for an obstacle.
    const first = round.place({ ...fields, cell, effect: 'solid' });
    const twinCell = findSite(round, cell);
    if (!twinCell) return void round.remove(first);
    round.link(round.change(first, fields), round.place({ ...fields, cell: twinCell }));
    round.remember(round.state + 1);
  }
}

/** A head that enters a portal lands beyond its twin, heading the same way. */
export const portals = defineMode<Options, number>({
  id: 'portals',
  options: { pairs: check.integer(1, GATES.length) },
  defaults: { pairs: 2 },
  state: () => 0,

  setup(round) {
    round.remember(0);
    openPairs(round);
  },
  // On a small board, there may be room only once the snake has left its start.
  afterMeal: openPairs,
  afterMove(round, { player }) {
    const { head, direction } = round.snakes[player]!;
    if (round.item(neighbour(round.game.rules, head, OPPOSITE[direction]))?.twin)
      round.emit('warp');
  },

  texts: {
    en: {
      name: 'Portals',
      help: 'Enter a portal to come out of the one with the same shape.',
      warp: 'Through a portal',
    },
    'zh-CN': {
      name: '传送门',
      help: '钻进传送门，就会从形状相同的另一扇门出来。',
      warp: '穿过了传送门',
    },
  },
  pictures: {
    icon: GATES[0]!,
    ...Object.fromEntries(GATES.map((picture, index) => [`portal${index + 1}`, picture])),
  },
  sounds: { warp: [392, 587, 880] },
});
