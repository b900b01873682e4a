import { spotOf, type BoardShape } from '../geometry.js';
import type { Spot } from '../types.js';
import { isWanted, nextSpots } from './forecast.js';
import { buildRoute } from './imagine.js';
import type { Pilot, Survey } from './survey.js';
import { headOf, lengthOf, type Trail } from './trail.js';

/**
 * Each spot's place on a ring that sweeps the rows and returns up the first column. An odd number
 * of rows ends in a zigzag through the last two. With an odd width too, no ring holds every spot:
 * the bottom left corner then shares the place of its diagonal neighbour.
 */
function layRing({ width, height }: BoardShape): { places: Int32Array; size: number } {
  const places = new Int32Array(width * height);
  let size = 0;
  const visit = (x: number, y: number): void => {
    places[spotOf(width, { x, y })] = size++;
  };

  const sweptRows = height % 2 ? height - 2 : height;
  for (let y = 0; y < sweptRows; y++) {
    for (let i = 1; i < width; i++) visit(y % 2 ? width - i : i, y);
  }
  if (sweptRows < height) {
    for (let x = width - 1; x >= width % 2; x--) {
      const climbs = (width - 1 - x) % 2;
      visit(x, height - 2 + climbs);
      visit(x, height - 1 - climbs);
    }
    if (width % 2) {
      places[spotOf(width, { x: 0, y: height - 1 })] = size - 1;
      visit(0, height - 2);
    }
  }
  for (let y = sweptRows - 1; y >= 0; y--) visit(0, y);
  return { places, size };
}

/**
 * For open boards of any size. The body stays in the ring's order, so the next place on the ring is
 * always free or the tail's, and a shortcut is safe so long as it does not pass the tail.
 */
export function createRingPilot(survey: Survey, forwards: boolean): Pilot {
  const { places, size } = layRing(survey.state.rules);
  /** From 1 to a whole lap. */
  const distance = (from: Spot, to: Spot): number =>
    ((places[to]! - places[from]!) * (forwards ? 1 : -1) + size) % size || size;

  const isInOrder = ({ spots, tailIndex }: Trail): boolean => {
    let span = 0;
    for (let index = tailIndex + 1; index < spots.length && span < size; index++) {
      span += distance(spots[index - 1]!, spots[index]!);
    }
    return span < size;
  };

  const chooseMove = (toMeal: number): Spot | undefined => {
    const { own } = survey;
    const head = headOf(own);
    const toTail = distance(head, own.spots[own.tailIndex]!);
    // Skipped cells are out of reach until the tail has passed them: a long snake is quicker without.
    const reach = Math.max(1, Math.min(toMeal, toTail - lengthOf(own) - 2));
    const isLastMeal = lengthOf(own) + 1 === places.length;
    const merit = (spot: Spot): number => 2 * distance(head, spot) + Number(isWanted(survey, spot));

    return nextSpots(survey)
      .filter((spot) => {
        const ahead = distance(head, spot);
        // Growing into the corner while the tail holds the same place would break the order.
        const drawsLevel = ahead === toTail && isWanted(survey, spot) && !isLastMeal;
        const skipsCorner = ahead > 1 && ahead === toMeal && !isWanted(survey, spot);
        return ahead <= reach && !drawsLevel && !skipsCorner;
      })
      .sort((a, b) => merit(b) - merit(a))[0];
  };

  return () => {
    const { own, items, stride } = survey;
    if (!isInOrder(own)) return;
    const start = headOf(own);
    let toMeal = size;
    for (const meal of items.wanted) toMeal = Math.min(toMeal, distance(start, meal));

    // The route ends at the meal, since the next may land anywhere.
    const route = buildRoute(survey, stride, ({ length }) => {
      const left = length ? toMeal - distance(start, headOf(own)) : toMeal;
      return left > 0 ? chooseMove(left) : undefined;
    });
    return route.length ? route : undefined;
  };
}
