// The painter's own elements, which React knows nothing of.
import type { BoardSize } from './mover.js';
import { SKIN } from './skin.js';

const SVG = 'http://www.w3.org/2000/svg';

export function addDiv(parent: Element, className: string): HTMLElement {
  const div = parent.ownerDocument.createElement('div');
  div.className = className;
  return parent.appendChild(div);
}

export function addSvg(parent: Element, tag: string, attributes: Record<string, string>): Element {
  const element = parent.ownerDocument.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

/** As large as the board and measured in cells, so that all pieces are drawn to one scale. */
export const addCanvas = (parent: Element, { width, height }: BoardSize, origin: number): Element =>
  addSvg(parent, 'svg', { class: 'rsk-canvas', viewBox: `${origin} ${origin} ${width} ${height}` });

/** Adds the strokes of the skin along a path. */
export function addSkin(parent: Element, d: string): void {
  for (const { name, width } of SKIN) {
    addSvg(parent, 'path', { class: `rsk-skin rsk-${name}`, 'stroke-width': String(width), d });
  }
}
