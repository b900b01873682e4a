import { expect } from 'vitest';
import { coloursAt, game, open, part } from './harness.js';

// Black snakes on white, and nothing else.
const INK = { board: '#fff', checker: '#fff', body: '#000', rival: '#000', wall: '#fff' };
export const STILL = { clock: 'manual', overlay: null, theme: INK };

const PLAIN = `
  [data-part=face] { background: #000; border-radius: 50% }
  [data-part=face] > *, [data-part=items], [data-part=bursts], [data-part=shade], .rsk-bulge { display: none }
  [data-part=snake] { --_back: #000 }`;

export async function openPlain(options) {
  const page = await open(options);
  await page.addStyleTag({ content: PLAIN });
  return page;
}

export const cells = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

export const isDark = ([red]) => red < 128;

const SIDES = { right: [1, 0], left: [-1, 0], down: [0, 1], up: [0, -1] };

/** Snake at the centre of each of its cells and where they meet, and at no other centre or edge. */
export async function expectDrawnAsItIs(page, note) {
  const probes = await page.evaluate((sides) => {
    const { engine } = window;
    const state = window.game();
    const name = ({ x, y }) => `${x},${y}`;
    const snakes = [state, ...state.others].map(({ player }) => engine.snakeCells(state, player));
    const places = new Map(
      snakes.flatMap((snake) => snake.map((cell, index) => [name(cell), { snake, index }])),
    );
    const portals = engine
      .itemCells(state)
      .flatMap(({ kind, cell }) => (kind.startsWith('portal') ? name(cell) : []));
    const probes = [];
    for (let y = 0; y < state.rules.height; y++) {
      for (let x = 0; x < state.rules.width; x++) {
        const here = places.get(name({ x, y }));
        probes.push({ x, y, isSnake: here !== undefined });
        const isByPortal = Object.values(sides).some(([dx, dy]) =>
          portals.includes(name({ x: x + dx, y: y + dy })),
        );
        // There a cell can have the same neighbour by two ways.
        if (!here || here.index === 0 || isByPortal) continue;
        for (const [way, [dx, dy]] of Object.entries(sides)) {
          const next = places.get(name(engine.nextCell(state, { x, y }, way)));
          const isLinked = next?.snake === here.snake && Math.abs(next.index - here.index) === 1;
          // The tail's tip reaches to its cell's far edge, and a little way over it.
          const isTip = [here, next].some((one) => one && one.index === one.snake.length - 1);
          if (isLinked || !isTip)
            probes.push({ x: x + 0.46 * dx, y: y + 0.46 * dy, isSnake: isLinked });
        }
      }
    }
    return probes;
  }, SIDES);
  const colours = await coloursAt(page, probes);
  expect(
    probes.filter(({ isSnake }, i) => isDark(colours[i]) !== isSnake),
    note,
  ).toEqual([]);
}

/** Dispatches actions written as words, such as 'start up tick'. */
export const play = (page, words) =>
  page.evaluate((words) => {
    for (const word of words.split(' ')) {
      window.dispatch(
        /up|down|left|right/.test(word) ? { type: 'turn', direction: word } : { type: word },
      );
    }
  }, words);

export const botMoves = (page, count) =>
  page.evaluate((count) => {
    window.dispatch({ type: 'start' });
    window.bot ??= window.engine.createAutopilot();
    for (let i = 0; i < count && window.game().status === 'running'; i++) {
      window.dispatch({ type: 'turn', direction: window.bot(window.game()) });
      window.dispatch({ type: 'tick' });
    }
  }, count);

/** Holds every animation at so many milliseconds from its start. */
export const freezeAt = (page, time) =>
  page.evaluate((time) => {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = time;
    }
  }, time);

/** Where the middle of an element is, in cells to one decimal. */
export async function centreOf(page, locator) {
  const { width, height } = (await game(page)).rules;
  const board = await part(page, 'board').boundingBox();
  const box = await locator.boundingBox();
  return [
    ((box.x + box.width / 2 - board.x) * width) / board.width - 0.5,
    ((box.y + box.height / 2 - board.y) * height) / board.height - 0.5,
  ].map((n) => Math.round(n * 10) / 10 + 0);
}
