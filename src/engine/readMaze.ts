import { refuse } from './checks.js';
import { checkSide } from './limits.js';
import type { Cell } from './types.js';

const MAX_TEXT = 200_000;
const WALLS = ['#', '1'];
const STARTS = ['S', 's', '@'];
const MARKS = [...WALLS, ...STARTS, '.', '-', '0', ''];

/** A maze as rows of `#` and `.`, and the cell of its start mark. */
export interface ReadMaze {
  rows: string[];
  start: Cell | undefined;
}

/** A line of the text, with one mark for each cell. A blank cell has the mark `''`. */
interface Line {
  text: string;
  marks: string[];
}

function readLines(source: string): Line[] {
  const texts = source
    // What JSON and spreadsheets put around rows and cells.
    .replace(/["'[]/g, '')
    .split(/[\r\n\]]/)
    .map((line) => line.replace(/^[\s,;]+/, '').trimEnd())
    .filter(Boolean);
  // Spaces part the cells only if something else marks the free ones.
  const isSpacedOut = texts.every((text) => /^\S( +\S)+$/.test(text)) && /[.\-01]/.test(source);
  return texts.map((text) => {
    const separator = /[,;\t]/.test(text) ? /[,;\t]/ : isSpacedOut && / +/;
    const marks = (separator ? text.split(separator) : [...text]).map((mark) => mark.trim());
    while (marks.at(-1) === '') marks.pop();
    return { text, marks };
  });
}

/** The value that most lines have, so that an error names the odd line out. */
function commonest<T>(values: T[]): T {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most))[0];
}

const alphabetOf = ({ marks }: Line): string =>
  marks.some((mark) => mark === '0' || mark === '1') ? 'digits' : 'signs';

/** Reads a maze as people type it or other programs save it. An error quotes the line at fault. */
export function readMaze(value: unknown, name: string): ReadMaze {
  const source = Array.isArray(value) ? value.join('\n') : value;
  if (typeof source !== 'string' || source.length > MAX_TEXT) {
    refuse(name, `text of at most ${MAX_TEXT} characters`, value);
  }
  const lines = readLines(source);
  if (!lines.length) refuse(name, 'rows of # and .', value);
  const width = commonest(lines.map(({ marks }) => marks.length));
  const usesSigns = lines.filter(({ text }) => text.includes('#')).length > lines.length / 2;
  let start: Cell | undefined;

  const rows = lines.map((line, y) => {
    const { text, marks } = line;
    const place = (x: number): string =>
      `${name} ("${text.slice(0, 24)}") row ${y + 1}, column ${x + 1}`;
    marks.forEach((mark, x) => {
      if (!MARKS.includes(mark)) refuse(place(x), '# or .', mark);
      if (!STARTS.includes(mark)) return;
      if (start) refuse(place(x), 'no second start mark', mark);
      start = { x, y };
    });
    if (marks.length !== width) {
      const allowed = `${width}, as in the other rows (blanks at the ends of a row do not count)`;
      refuse(`${place(Math.min(width, marks.length))}: its length`, allowed, marks.length);
    }
    // A size or a level's number can look like a row.
    if (usesSigns && !text.includes('#') && alphabetOf(line) === 'digits') {
      refuse(place(0), 'part of the grid, written like the other rows', text);
    }
    return marks.map((mark) => (WALLS.includes(mark) ? '#' : '.')).join('');
  });
  checkSide(rows.length, `${name} height`);
  checkSide(width, `${name} width`);
  return { rows, start };
}
