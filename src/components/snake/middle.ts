import { pathThrough, type Outline } from './outline.js';
import type { Trail } from './trail.js';

/** The middle is cut into paths of this many cells, so that a turn redraws only a short one. */
const CELLS_PER_PATH = 128;

/** One path's share of the trail. */
export interface Section {
  from: number;
  to: number;
  data: string;
}

const EMPTY: Section = { from: 0, to: 0, data: '' };

/**
 * As many sections as the longest snake needs. One that the tail has left serves the head next.
 * Those of `before` that did not change are kept.
 */
export function sectionsOf(
  trail: Trail,
  { firstBend, lastBend }: Outline,
  before: Section[] = [],
): Section[] {
  const count = Math.ceil(trail.ring.length / CELLS_PER_PATH) + 1;
  const sections = Array<Section>(count).fill(EMPTY);
  for (let part = Math.floor(firstBend / CELLS_PER_PATH); ; part++) {
    const from = Math.max(firstBend, part * CELLS_PER_PATH);
    const to = Math.min(lastBend, (part + 1) * CELLS_PER_PATH);
    if (from > to) return sections;
    const old = before[part % count];
    sections[part % count] =
      old?.from === from && old.to === to ? old : { from, to, data: pathThrough(trail, from, to) };
  }
}
