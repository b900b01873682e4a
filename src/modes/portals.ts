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

interface State {
  openPairs: number;
  /** A board with no room for the other pairs is not searched for ever. */
  searchesLeft: number;
}

type PortalRound = Round<Options, State>;

const AT_FIRST: State = { openPairs: 0, searchesLeft: 20 };

/** With less between twins, a head could come out on the cell that it has just left. */
const MIN_GAP = 3;

/** Half circles that widen, from the middle outwards. */
function spiral(y: number, radius: number): string {
  const step = radius / 4;
  const arcs = [1, -2.2, 3.6, -5.2].map((across) => `a.1.1 0 0 1 ${(across * step).toFixed(2)} 0`);
  return `M${(12 + step / 4).toFixed(2)} ${y - 0.4}${arcs.join('')}`;
}

/** A frame of this shape, about a dark whirl whose middle is at the height `y`. */
const gate = (d: string, color: Paint, y = 12, radius = 7): Shape[] => [
  { d, color },
  { d, color, line: 3 },
  { d: circle(12, y, radius + 0.6), color: '#fff', line: 1, opacity: 0.4 },
  { d: circle(12, y, radius), color: '#000', opacity: 0.7 },
  { d: spiral(y, radius), color: '#fff', line: radius / 6, opacity: 0.85 },
];

const GATES = [
  gate(circle(12, 12, 9.5), 'blue'),
  gate('M12 1.6 22.4 12 12 22.4 1.6 12z', 'gold', 12, 5.6),
  gate('M3.4 3.4h17.2v17.2H3.4z', 'bonus'),
  gate('M12 2 22.4 21.5H1.6z', 'food', 15.2, 5),
  gate(
    'm12 1.7 3.2 4.8 5.7.3-2.5 5.2 2.5 5.2-5.7.3-3.2 4.8-3.2-4.8-5.7-.3 2.5-5.2-2.5-5.2 5.7-.3z',
    'leaf',
    12,
    5.2,
  ),
  gate('M4 21.5V10a8 8 0 0 1 16 0v11.5z', 'wall', 12.4, 6),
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

function openPair(round: PortalRound, kind: string): boolean {
  const cell = findSite(round);
  if (!cell) return false;
  // Solid for now, so that the search for its twin takes it for an obstacle.
  const first = round.place({ kind, cell, effect: 'solid' });
  const twinCell = findSite(round, cell);
  if (!twinCell) {
    round.remove(first);
    return false;
  }
  const twin = round.place({ kind, cell: twinCell, effect: 'neutral' });
  round.link(round.change(first, { effect: 'neutral' }), twin);
  return true;
}

function openMissingPairs(round: PortalRound): void {
  const { options, state } = round;
  let { openPairs } = state;
  if (openPairs === options.pairs || !state.searchesLeft) return;
  while (openPairs < options.pairs && openPair(round, `portal${openPairs + 1}`)) openPairs++;
  round.remember({ openPairs, searchesLeft: state.searchesLeft - 1 });
}

/** A head that enters a portal lands beyond its twin, heading the same way. */
export const portals = defineMode<Options, State>({
  id: 'portals',
  options: { pairs: check.integer(1, GATES.length) },
  defaults: { pairs: 2 },
  state: () => AT_FIRST,

  setup(round) {
    round.remember(AT_FIRST);
    openMissingPairs(round);
  },
  // On a small board, there may be room only once the snake has left its start.
  afterMeal: openMissingPairs,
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
