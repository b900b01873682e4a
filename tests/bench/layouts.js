/** Routes over a square board, for a long snake to lie along and then follow. */
export const routes = {
  rows: (side) => cells(side * side, (i) => sweep(side, i)),
  columns: (side) => routes.rows(side).map(({ x, y }) => ({ x: y, y: x })),
  /** Bands two cells high, each a square wave: a turn at every cell. */
  staircase: (side) =>
    cells((side - 1) * side, (i) => {
      const column = sweep(side - 1, i >> 1);
      const descends = ((i >> 1) % (side - 1)) % 2 === 0;
      return { x: column.x, y: 2 * column.y + (descends ? i % 2 : 1 - (i % 2)) };
    }),
};

const cells = (length, at) => Array.from({ length }, (_, i) => at(i));

function sweep(width, i) {
  const y = Math.floor(i / width);
  return { x: y % 2 ? width - 1 - (i % width) : i % width, y };
}

export function directionOf(from, to) {
  if (to.x !== from.x) return to.x > from.x ? 'right' : 'left';
  return to.y > from.y ? 'down' : 'up';
}

/** Game options for a snake on a route, with no food, and the bot that follows that route. */
export function longSnake(layout, side, length) {
  const route = routes[layout](side);
  const bot = ({ steps }) => directionOf(route[length - 1 + steps], route[length + steps]);
  const position = {
    snake: route.slice(0, length).reverse(),
    direction: bot({ steps: 0 }),
    food: [],
  };
  return { options: { rules: { width: side, height: side }, position }, bot };
}
