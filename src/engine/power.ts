/** The 1 of a fixed-point number with far more digits than a `number` has. */
const ONE = 1n << 128n;

/** `base` to a whole power. Engines round `**` differently, but agree on BigInts. */
export function power(base: number, exponent: number): number {
  let result = ONE;
  let square = BigInt(base * Number(ONE));
  for (let bits = exponent; bits; bits >>= 1) {
    if (bits & 1) result = (result * square) / ONE;
    square = (square * square) / ONE;
  }
  return Number(result) / Number(ONE);
}
