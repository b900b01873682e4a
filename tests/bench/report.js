export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const round = (value) => Number(value.toPrecision(3));

export function printTable(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
}

/** A row that says whether a measured value is within its target. */
export const against = (value, most) => ({
  measured: round(value),
  'at most': most,
  holds: value <= most,
});

/** The median of some runs. */
export function timeMs(work, runs = 7) {
  return median(
    Array.from({ length: runs }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}
