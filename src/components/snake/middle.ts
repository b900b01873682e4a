import { addCanvas, addSkin, addSvg } from './elements.js';
import { pathOf, type Line, type Stretch } from './line.js';
import type { BoardSize } from './mover.js';
import { OVERLAP } from './plan.js';
import type { Trail } from './trail.js';

/** The middle is cut into sections of this many cells, so that a turn redraws only a short one. */
const SECTION = 128;

/** Returns what draws the part of the body that stands still. */
export function createMiddle(
  layer: Element,
  board: BoardSize,
): (line: Line, middle: Stretch) => void {
  const canvas = addCanvas(layer, board, -0.5);
  const sections = new Map<number, Stretch & { group: Element }>();

  let drawnTrail: Trail | undefined;

  const addSection = (): Stretch & { group: Element } => {
    const group = addSvg(canvas, 'g', {});
    addSkin(group, '');
    return { from: 0, to: 0, group };
  };

  return (line, middle) => {
    const first = Math.floor(middle.from / SECTION);
    const last = middle.from < middle.to ? Math.floor((middle.to - 1) / SECTION) : -1;
    for (const [number, { group }] of sections) {
      if (line.trail === drawnTrail && number >= first && number <= last) continue;
      group.remove();
      sections.delete(number);
    }
    drawnTrail = line.trail;
    for (let number = first; number <= last; number++) {
      const from = Math.max(middle.from, number * SECTION);
      const to = Math.min(middle.to, (number + 1) * SECTION);
      const drawn = sections.get(number) ?? addSection();
      if (drawn.from === from && drawn.to === to) continue;
      const data = pathOf(line, { from, to }, line.isRound ? OVERLAP : 0);
      for (const path of drawn.group.children) path.setAttribute('d', data);
      sections.set(number, { from, to, group: drawn.group });
    }
  };
}
