// The drawn head and tail, facing right in a cell that is 24 wide and 24 high.
import type { ReactNode } from 'react';
import { circle, type Shape } from '../../engine/picture.js';
import { Drawing } from '../pictures/Drawing.js';
import { SKIN } from './skin.js';

const INK = '#16181d';
const MOUTH = '#6b1020';
/** Where an end joins the body, each stroke covers the edge of the darker one beneath it. */
const LIP = 0.6;

/** One shape for each stroke of the skin, so that an end is shaded like the body that it joins. */
const skinned = (outline: (half: number, layer: number) => string, layers = SKIN.length): Shape[] =>
  SKIN.slice(0, layers).map(({ name, width }, layer) => ({
    d: outline(width * 12, layer),
    color: `var(--_${name})`,
  }));

const eyes = (draw: (y: number) => string): string => draw(6.3) + draw(17.7);

const NECK = skinned(
  (half, layer) => `M${-1 - layer * LIP} ${12 - half}H12v${2 * half}H${-1 - layer * LIP}z`,
);

const TAIL = skinned((half, layer) => {
  const tip = layer * 2.2 - 1;
  const [top, bottom] = [12 - half, 12 + half];
  const nub = half * 0.22;
  return `M${25 + layer * LIP} ${top}H24C15 ${top} ${tip + 7} ${12 - half * 0.5} ${tip + 1} ${12 - nub}q-2 ${nub} 0 ${2 * nub}C${tip + 7} ${12 + half * 0.5} 15 ${bottom} 24 ${bottom}h${1 + layer * LIP}z`;
});

const SKULL: Shape[] = [
  ...skinned((_, layer) => {
    const inset = [0, 1.2, 2.8, 4.8][layer]!;
    const [top, bottom, nose, nape] = [0.4 + inset, 23.6 - inset, 25 - inset, -0.6 + inset];
    return `M${nape} 12C${nape} ${top + 4} 5 ${top} 10 ${top}S${nose} ${top + 2.5} ${nose} 12 15 ${bottom} 10 ${bottom} ${nape} ${bottom - 4} ${nape} 12z`;
  }, 3),
  { d: circle(12, 12, 7.5, 6), color: 'var(--_spine)' },
  { d: circle(21, 9.4, 0.85) + circle(21, 14.6, 0.85), color: 'var(--_rim)' },
];

const EYES: Shape[] = [
  { d: eyes((y) => circle(10, y, 6)), color: 'var(--_rim)' },
  { d: eyes((y) => circle(10, y, 5)), color: '#fff' },
];

const PUPILS: Shape[] = [
  { d: eyes((y) => circle(10, y, 2.8)), color: INK },
  { d: eyes((y) => circle(10.9, y - 0.9, 0.9)), color: '#fff' },
];
const LIDS: Shape[] = [
  { d: eyes((y) => circle(10, y, 5.3)), color: 'var(--_ribs)' },
  { d: eyes((y) => `M9 ${y - 3.4}q3.5 3.4 0 6.8`), color: INK, line: 1.4 },
];
const CROSSES: Shape[] = [
  { d: eyes((y) => `M7.7 ${y - 2.3}l4.6 4.6m0-4.6-4.6 4.6`), color: INK, line: 1.8 },
];
const JAWS: Shape[] = [
  { d: circle(21.5, 12, 5.6, 9), color: 'var(--_rim)' },
  { d: circle(22, 12, 4.2, 7.4), color: MOUTH },
  { d: circle(23.4, 12, 2.4, 3.2), color: '#f0566a' },
  { d: 'm18.6 7.6 3.8 1.3-4.4 1.5zm0 8.8 3.8-1.3-4.4-1.5z', color: '#fff' },
];
const TONGUE: Shape[] = [{ d: 'M20 12h10l3-2.4M30 12l3 2.4', color: '#e8344e', line: 1.6 }];

export const Neck = (): ReactNode => <Drawing of={NECK} name="neck" />;

export const Tail = (): ReactNode => <Drawing of={TAIL} name="taper" />;

/** Face.css shows the parts that suit the mood. */
export const Face = (): ReactNode => (
  <>
    <Drawing of={TONGUE} name="tongue" />
    <Drawing of={SKULL} name="skull" />
    <Drawing of={JAWS} name="jaws" />
    <Drawing of={EYES} name="eyes" />
    <Drawing of={PUPILS} name="pupils" />
    <Drawing of={LIDS} name="lids" />
    <Drawing of={CROSSES} name="crosses" />
  </>
);

/** A swallowed meal, in two layers. */
const BULGE = skinned((half) => circle(12, 12, half * 1.4));
export const BULGE_UNDER = BULGE.slice(0, 2);
export const BULGE_OVER = BULGE.slice(2);

/** Stands for a snake beside its score. */
export const PORTRAIT = [...SKULL, ...EYES, ...PUPILS];
