import { addCanvas, addDiv, addSkin } from './elements.js';
import { bendAt } from './line.js';
import { createMiddle } from './middle.js';
import { HIDDEN, moverOf, type BoardSize, type Mover, type Timing } from './mover.js';
import { bendMotions, partBody, runMotions, type Plan, type WindowMotions } from './plan.js';

/** Four degrees longer at each end, so that no seam shows. */
const QUARTER_RING = 'M.499 -.035A.5 .5 0 0 1 -.035 .499';

export type BodyPainter = (plan: Plan, lastMove: number, timing: Timing | undefined) => void;

/** Returns what shows so many windows on pieces of this path. They are made as needed, and used again. */
function createWindows(
  layer: Element,
  board: BoardSize,
  path: string,
): (motions: WindowMotions[], timing: Timing | undefined) => void {
  const windows: { moveWindow: Mover; movePiece: Mover }[] = [];
  return (motions, timing) => {
    while (windows.length < motions.length) {
      const window = addDiv(layer, 'rsk-moving');
      const piece = addDiv(addDiv(window, 'rsk-window'), 'rsk-moving rsk-piece');
      addSkin(addCanvas(piece, board, 0), path);
      windows.push({ moveWindow: moverOf(window, board), movePiece: moverOf(piece, board) });
    }
    windows.forEach(({ moveWindow, movePiece }, index) => {
      moveWindow(motions[index]?.window ?? HIDDEN, timing);
      movePiece(motions[index]?.piece ?? HIDDEN, timing);
    });
  };
}

/** Returns what draws the body between tail and neck. */
export function createBody(layer: Element, board: BoardSize): BodyPainter {
  const drawMiddle = createMiddle(layer, board);
  const showRuns = createWindows(layer, board, `M0 .5H${-1 - Math.max(board.width, board.height)}`);
  const showBends = createWindows(layer, board, QUARTER_RING);

  return (plan, lastMove, timing) => {
    const { live, middle } = partBody(plan, lastMove);
    const bends = live.filter(({ from }) => bendAt(plan.line, from));
    const runs = live.filter((stretch) => !bends.includes(stretch));
    drawMiddle(plan.line, middle);
    showRuns(
      runs.map((run) => runMotions(plan, run)),
      timing,
    );
    showBends(
      bends.map((bend) => bendMotions(plan, bend)),
      timing,
    );
  };
}
