// The elements of the body between tail and neck. They are made as they are needed, and used again.
import { bendAt, pathOf, type Stretch } from './line.js';
import { moverOf, type Timing } from './mover.js';
import { OVERLAP, partBody, ringMotion, runMotion, windowTransform, type Plan } from './plan.js';
import { SKIN } from './skin.js';

/** The middle is cut into paths of this many cells, so that a turn redraws only a short one. */
const CELLS_PER_PATH = 128;
const SVG = 'http://www.w3.org/2000/svg';
const QUARTER_RING = `M.5 ${-OVERLAP}V0A.5 .5 0 0 1 0 .5H${-OVERLAP}`;

type Painter<Args extends unknown[]> = (...args: Args) => void;

export function createBody(
  layer: HTMLElement,
  board: Plan['board'],
): Painter<[Plan, number, Timing?]> {
  const page = layer.ownerDocument;

  const add = <E extends Element>(parent: Element, child: E, name: string): E => {
    child.setAttribute('class', `rsk-${name}`);
    return parent.appendChild(child);
  };
  const addCanvas = (parent: Element, name: string, origin: number): SVGSVGElement => {
    const svg = add(parent, page.createElementNS(SVG, 'svg'), name);
    svg.setAttribute('viewBox', `${origin} ${origin} ${board.width} ${board.height}`);
    return svg;
  };
  /** Returns what sets the path of all the strokes. */
  const addSkin = (svg: Element): Painter<[string]> => {
    const paths = SKIN.map(({ name, width }) => {
      const path = add(svg, page.createElementNS(SVG, 'path'), `skin rsk-${name}`);
      path.setAttribute('stroke-width', String(width));
      return path;
    });
    return (data) => paths.forEach((path) => path.setAttribute('d', data));
  };
  const addMoving = (parent: Element, data: string): HTMLElement => {
    const moving = add(parent, page.createElement('div'), 'moving');
    addSkin(addCanvas(moving, 'canvas', 0))(data);
    return moving;
  };

  const newRun = (): Painter<[Plan, Stretch | undefined, Timing?]> => {
    const move = moverOf(addMoving(layer, `M0 0H${Math.max(board.width, board.height)}`));
    return (plan, run, timing) =>
      run ? move(runMotion(plan, run), timing) : move(() => 'scale(0)');
  };
  const newBend = (): ReturnType<typeof newRun> => {
    const window = add(layer, page.createElement('div'), 'moving rsk-window');
    const [moveWindow, moveRing] = [moverOf(window), moverOf(addMoving(window, QUARTER_RING))];
    return (plan, bend, timing) => {
      moveWindow(() => (bend ? windowTransform(plan, bend) : 'scale(0)'));
      moveRing(bend ? ringMotion(plan, bend) : () => 'none', bend && timing);
    };
  };

  const middleCanvas = addCanvas(layer, 'canvas', -0.5);
  const sections = new Map<number, { links: string; group: Element; draw: Painter<[string]> }>();
  const drawMiddle = ({ line }: Plan, middle: Stretch): void => {
    const first = Math.floor(middle.from / CELLS_PER_PATH);
    const last = middle.from < middle.to ? Math.floor((middle.to - 1) / CELLS_PER_PATH) : -1;
    for (const [number, { group }] of sections) {
      if (number < first || number > last) [group.remove(), sections.delete(number)];
    }
    for (let number = first; number <= last; number++) {
      const from = Math.max(middle.from, number * CELLS_PER_PATH);
      const to = Math.min(middle.to, (number + 1) * CELLS_PER_PATH);
      let section = sections.get(number);
      if (!section) {
        const group = add(middleCanvas, page.createElementNS(SVG, 'g'), 'section');
        sections.set(number, (section = { links: '', group, draw: addSkin(group) }));
      }
      if (section.links === `${from} ${to}`) continue;
      section.links = `${from} ${to}`;
      section.draw(pathOf(line, { from, to }, line.isRound ? OVERLAP : 0));
    }
  };

  const pools = [newRun, newBend].map((make) => ({
    make,
    pieces: [] as ReturnType<typeof make>[],
  }));
  return (plan, lastMove, timing) => {
    const { live, middle } = partBody(plan, lastMove);
    drawMiddle(plan, middle);
    for (const { make, pieces } of pools) {
      const stretches = live.filter(
        ({ from }) => (bendAt(plan.line, from) ? newBend : newRun) === make,
      );
      while (pieces.length < stretches.length) pieces.push(make());
      pieces.forEach((paint, index) => paint(plan, stretches[index], timing));
    }
  };
}
