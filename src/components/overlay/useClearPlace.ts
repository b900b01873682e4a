import { useEffect, useRef, type RefObject } from 'react';
import { cellOf } from '../../engine/geometry.js';
import { itemsOf } from '../../engine/items.js';
import { snakesOf } from '../../engine/snake.js';
import type { Cell, GameState } from '../../engine/types.js';

/** From one side of the room that the card has to the other. The middle is best, then the bottom. */
const SHARES = [0.5, 0.75, 0.25, 1, 0];
/** Among a crowd of items no place is clear, and the first few are as good as any. */
const MOST_ITEMS = 30;
/** So few walls may be a picture, such as the digits of a 404 page. All weigh less than a food. */
const MOST_WALLS = 100;

function fewWalls({ rules: { maze, width } }: GameState): Cell[] {
  const marks = maze?.join('') ?? '';
  if (marks.split('#').length - 1 > MOST_WALLS) return [];
  return Array.from(marks.matchAll(/#/g), ({ index }) => cellOf(width, index));
}

/** The place, as a share of the room across and down, at which a card of this size hides the least. */
function clearestPlace(game: GameState, size: Cell): Cell {
  const { width, height } = game.rules;
  const snakes = snakesOf(game);
  const sights = [
    ...snakes.map(({ head }) => ({ cell: head, weight: 100, margin: 1.2 })),
    ...snakes.map(({ tail }) => ({ cell: tail, weight: 1, margin: 0.5 })),
    ...itemsOf(game)
      .slice(0, MOST_ITEMS)
      .map(({ cell, isFood }) => ({ cell, weight: isFood ? 10 : 1, margin: 0.7 })),
    ...fewWalls(game).map((cell) => ({ cell, weight: 9 / MOST_WALLS, margin: 0.7 })),
  ];
  const hidden = ({ x, y }: Cell): number => {
    const middle = { x: size.x / 2 + x * (width - size.x), y: size.y / 2 + y * (height - size.y) };
    const covered = sights.filter(
      ({ cell, margin }) =>
        Math.abs(cell.x + 0.5 - middle.x) < size.x / 2 + margin &&
        Math.abs(cell.y + 0.5 - middle.y) < size.y / 2 + margin,
    );
    return covered.reduce((sum, { weight }) => sum + weight, 0);
  };
  return SHARES.flatMap((x) => SHARES.map((y) => ({ x, y }))).reduce((best, place) =>
    hidden(place) < hidden(best) ? place : best,
  );
}

/** Moves a card that lies on the board clear of the heads, the food and the walls, where there is room. */
export function useClearPlace(game: GameState | undefined): RefObject<HTMLDivElement | null> {
  const cardRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const card = cardRef.current;
    const board = card?.closest('.rsk-board');
    if (!card || !board) return;
    const cellPixels = game && board.clientWidth / game.rules.width;
    const { x, y } = cellPixels
      ? clearestPlace(game, { x: card.offsetWidth / cellPixels, y: card.offsetHeight / cellPixels })
      : { x: 0.5, y: 1 };
    card.style.setProperty('--_x', String(x));
    card.style.setProperty('--_y', String(y));
  });
  return cardRef;
}
