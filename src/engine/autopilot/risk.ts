// What may go wrong on a spot that is open.
import type { Spot } from '../types.js';
import { holds, itemOn } from './forecast.js';
import { BLAST_RADIUS } from './itemMap.js';
import type { Survey } from './survey.js';

/** The move on which the next blast from within this radius comes, counting from `move`. */
function nextBlast(survey: Survey, spot: Spot, move: number, radius: number): number {
  const blasts = survey.items.blasts[spot];
  let next = Infinity;
  if (!blasts) return next;
  for (const { item, distance } of blasts) {
    const comesAt = item.life!.until - survey.state.ticks - survey.movesAhead;
    if (distance <= radius && comesAt >= move) next = Math.min(next, comesAt);
  }
  return next;
}

/** Most spots are so, and a search asks about each. */
const isBare = ({ items }: Survey, spot: Spot): boolean => !items.at[spot] && !items.blasts[spot];

/** Whether a spot would do harm: by its item, or by a blast right beside it. */
export const isHarmful = (survey: Survey, spot: Spot, move: number): boolean =>
  !isBare(survey, spot) &&
  (itemOn(survey, spot, move)?.effect === 'harmful' || nextBlast(survey, spot, move, 1) === move);

/** Whether a head on this spot has the moves that it needs to leave before any blast. */
export const hasTimeToLeave = (survey: Survey, spot: Spot, move: number): boolean =>
  nextBlast(survey, spot, move + 1, BLAST_RADIUS) > move + 2 * BLAST_RADIUS;

/** Whether the other snake's head can be on a spot after so many moves. */
export const isInReach = ({ otherReach }: Survey, spot: Spot, moves: number): boolean =>
  otherReach.size > 0 && (otherReach.get(spot) ?? Infinity) <= moves;

/** Whether a spot is harmful, a wide blast would reach it, or the other snake may be on it. */
export function isRisky(survey: Survey, spot: Spot, move: number): boolean {
  const { other, movesAhead } = survey;
  if (!other && isBare(survey, spot)) return false;
  // The other snake may eat on any move, and then its tail stays for one more.
  const tailMayStay = other !== undefined && holds(survey, other, spot, movesAhead + move - 1);
  return (
    tailMayStay ||
    isInReach(survey, spot, 1) ||
    isHarmful(survey, spot, move) ||
    nextBlast(survey, spot, move, BLAST_RADIUS) === move
  );
}
