import { spotOf } from '../geometry.js';
import type { Spot } from '../types.js';
import { canEnter, type Pilot, type Terrain } from './survey.js';

/**
 * Each spot's place on a ring that sweeps the rows and returns up the first column. An odd number
 * of rows ends in a zigzag through the last two. With an odd width too, no ring holds every spot:
 * the bottom left corner then shares the place of its diagonal neighbour.
 */
function layRing({ width, height }: Terrain): { places: Int32Array; size: number } {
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
export function createRingPilot(terrain: Terrain, forwards: boolean): Pilot {
  const { places, size } = layRing(terrain);
  /** From 1 to a whole lap. */
  const distance = (from: Spot, to: Spot): number =>
    ((places[to]! - places[from]!) * (forwards ? 1 : -1) + size) % size || size;

  return (scene) => {
    const { body, head, meals } = scene;
    const span = body.reduce((sum, spot, i) => (i ? sum + distance(body[i - 1]!, spot) : 0), 0);
    if (span >= size) return;

    const toTail = size - span;
    const toMeal = meals.reduce((least, meal) => Math.min(least, distance(head, meal)), size);
    // Skipped cells are out of reach until the tail has passed them: a long snake is quicker without.
    const reach = Math.max(1, Math.min(toMeal, toTail - body.length - 2));
    const isLastMeal = body.length + 1 === places.length;
    const merit = (spot: Spot): number => 2 * distance(head, spot) + Number(meals.includes(spot));

    const [best] = terrain.exits[head]!.filter((spot) => {
      const ahead = distance(head, spot);
      // Growing into the corner while the tail holds the same place would break the order.
      const drawsLevel = ahead === toTail && meals.includes(spot) && !isLastMeal;
      const skipsCorner = ahead > 1 && ahead === toMeal && !meals.includes(spot);
      return ahead <= reach && canEnter(scene, spot) && !drawsLevel && !skipsCorner;
    }).sort((a, b) => merit(b) - merit(a));
    return best === undefined ? undefined : [best];
  };
}
