import {
  cellAt,
  createGame,
  createGameReducer,
  DIRECTIONS,
  foodCells,
  itemCells,
  nextCell,
  snakeCells,
} from 'react-snake-kit/engine';
import { defineMode, OPPOSITE } from 'react-snake-kit/modes';
import { BLANK_RECORDING, encodeReplay, record } from '../../src/engine/replay/record';
import { gameFrom, toAction } from './boards';

const ARROWS = { up: '^', down: 'v', left: '<', right: '>' };
const MARKS = { head: '@', body: 'o', food: '*', bonus: '$', wall: '#', empty: '.', item: '?' };

export const keyOf = ({ x, y }) => `${x},${y}`;

/** A started round with modes, which keeps its news and its replay. */
export function startRound(options) {
  const reduce = createGameReducer(options.modes);
  let recording = BLANK_RECORDING;
  const round = {
    game: reduce(createGame(options), { type: 'start' }),
    news: [],
    act(action) {
      const before = round.game;
      round.game = reduce(before, action);
      if (round.game === before) return round;
      recording = record(recording, action);
      for (const event of round.game.events) if (event.type === 'news') round.news.push(event.name);
      return round;
    },
    /** Applies actions written as words: `play('up tick tick')`. */
    play: (words) =>
      words
        .split(' ')
        .map(toAction)
        .reduce((_, next) => round.act(next), round),
    wait: (ticks) => round.play(Array(ticks).fill('tick').join(' ')),
    items: (kind) => itemCells(round.game).filter((item) => !kind || item.kind === kind),
    replay: () => encodeReplay(round.game, recording),
  };
  return round;
}

/** A round from rows of text, as `gameFrom` reads them. */
export function roundFrom(rows, modes, rules = {}, seed = 1) {
  const { givenRules, position } = gameFrom(rows, rules);
  return startRound({ rules: givenRules, position, modes, seed });
}

/** The board as text. `marks` gives the mark of each kind; random food is left out unless named. */
export function picture({ game }, marks = {}) {
  const { width, height } = game.rules;
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => MARKS[cellAt(game, { x, y })]),
  );
  for (const { x, y } of foodCells(game)) rows[y][x] = marks.food ?? '.';
  for (const { kind, cell } of itemCells(game)) rows[cell.y][cell.x] = marks[kind] ?? '.';
  snakeCells(game).forEach(({ x, y }, i) => (rows[y][x] = i ? String(i) : ARROWS[game.direction]));
  return rows.map((row) => row.join(''));
}

/** A mode that lays these items, so that a test can choose where they are. */
export const laying = (...items) =>
  defineMode({ id: 'laying', setup: (round) => items.forEach((item) => round.place(item)) })();

/** The first move of a shortest safe way to something wanted, or else any safe move. */
export function chase(game) {
  const items = itemCells(game);
  const harmful = new Set(items.filter((i) => i.effect === 'harmful').map((i) => keyOf(i.cell)));
  const wanted = [
    ...foodCells(game),
    ...items.filter((i) => i.effect === 'wanted').map((i) => i.cell),
  ];
  const goals = new Set(wanted.map(keyOf));
  const seen = new Set();
  const queue = [{ cell: game.head, first: undefined }];
  for (const { cell, first } of queue) {
    if (first && goals.has(keyOf(cell))) return first;
    for (const way of DIRECTIONS) {
      const next = nextCell(game, cell, way);
      const isShut =
        ['wall', 'body', 'head'].includes(cellAt(game, next)) || harmful.has(keyOf(next));
      if (isShut || seen.has(keyOf(next)) || (!first && way === OPPOSITE[game.direction])) continue;
      seen.add(keyOf(next));
      queue.push({ cell: next, first: first ?? way });
    }
  }
  return queue.at(-1).first ?? game.direction;
}

/** Lets `chase` play until the round ends or the ticks run out, and shows `visit` each tick. */
export function playOut(round, ticks, visit = () => {}) {
  while (round.game.status === 'running' && round.game.ticks < ticks) {
    const before = round.game;
    round.act({ type: 'turn', direction: chase(before) }).act({ type: 'tick' });
    visit(round.game, before);
  }
  return round;
}

/** The open cells that have fewer than two ways out, or that the first of them cannot reach. */
export function trapsIn(game) {
  const { width, height } = game.rules;
  const blocked = new Set(
    itemCells(game)
      .filter((i) => i.effect === 'harmful')
      .map((i) => keyOf(i.cell)),
  );
  const isOpen = (cell) => cellAt(game, cell) !== 'wall' && !blocked.has(keyOf(cell));
  const waysOut = (cell) => DIRECTIONS.map((way) => nextCell(game, cell, way)).filter(isOpen);
  const open = Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: Math.floor(i / width),
  })).filter(isOpen);
  const reached = new Map([[keyOf(open[0]), open[0]]]);
  for (const cell of reached.values())
    for (const next of waysOut(cell)) reached.set(keyOf(next), next);
  return open.filter((cell) => waysOut(cell).length < 2 || !reached.has(keyOf(cell)));
}
