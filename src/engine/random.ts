// Stored replays and best scores depend on every bit that this file produces.

const GOLDEN_RATIO = 0x9e3779b9;
/** How many values 32 bits have. */
const RANGE = 0x1_0000_0000;

/** MurmurHash3's finaliser: each bit of the input affects each bit of the result. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Folds all 53 bits of a seed into the generator's 32. */
export const seedRandom = (seed: number): number =>
  scramble(seed ^ scramble(Math.floor(seed / RANGE)));

/** Draws a whole number from 0 to `count` − 1, and advances the generator. */
export function draw(source: { dice: number }, count: number): number {
  source.dice = (source.dice + GOLDEN_RATIO) | 0;
  return Math.floor(((scramble(source.dice) >>> 0) / RANGE) * count);
}

/** A short fingerprint. It tells texts apart; it does not stop forgery. */
export function fingerprint(text: string): string {
  let bits = GOLDEN_RATIO;
  for (const mark of text) bits = scramble(bits ^ mark.charCodeAt(0));
  return (bits >>> 0).toString(36);
}
