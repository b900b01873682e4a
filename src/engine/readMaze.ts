import { refuse } from './checks.js';
import { checkSide } from './limits.js';
import type { Cell } from './types.js';

const MAX_TEXT = 200_000;
const MARK = /^[#1.\-0Ss@]?$/;
const WALL = /[#1]/;
const START = /[Ss@]/;
const FREE = /[.\-0]/;
/** The ways to write a maze. A size or an underline can look like a row, but of another way. */
const ALPHABETS = [/[#.]/, /[01]/, /-/];
const NO_BLANKS = 'since a blank can be a free cell here (write . for those at the border)';

/** A maze as rows of `#` and `.`, and the cell of its start mark. */
export interface ReadMaze {
  rows: string[];
  start: Cell | undefined;
}

/** A line that is not blank. */
interface Line {
  /** What an error calls it. */
  name: string;
  /** The blank lines just above it, and for the last line those below. */
  above: string[];
  below: string[];
  raw: string;
  /** The spaces and empty cells before its text. */
  margin: string;
  text: string;
  /** One for each cell. A blank cell has the mark `''`. */
  marks: string[];
}

/** Rows as one text. A blank in a list of cells has a place of its own, so it is surely a cell. */
function joinRows(rows: unknown[], name: string): string {
  const lines = rows.map((row, y) => {
    if (typeof row === 'number') refuse(`${name} row ${y + 1}`, 'text or a list of cells', row);
    if (!Array.isArray(row) || row.length < 2) return row;
    return Array.from(row, (cell: unknown, x) =>
      (typeof cell === 'string' || typeof cell === 'number') && MARK.test(`${cell}`.trim())
        ? `${cell}`.trim() || '.'
        : refuse(`${name} row ${y + 1}, column ${x + 1}`, '# or .', cell),
    ).join('');
  });
  return lines.join('\n');
}

/** The list that a text spells in JSON, or else the value as it is. */
function fromJson(value: unknown): unknown {
  try {
    return typeof value === 'string' && /^\s*\[/.test(value) ? JSON.parse(value.trim()) : value;
  } catch {
    return value;
  }
}

/** The value that most lines have, so that an error names the odd line out. */
function commonest<T>(values: T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** What parts the cells of most lines. Spaces do so only where something else marks the free ones. */
function separatorOf(lines: Line[], source: string): string | undefined {
  const maySpace = FREE.test(source) && !source.includes('##');
  const spacing = (text: string): string => (maySpace && /^\S( +\S)+$/.test(text) ? ' ' : '');
  return commonest(
    lines.map(({ text }) => (/[,;]/.exec(text) ?? /\t/.exec(text))?.[0] ?? spacing(text)),
  );
}

function splitLines(source: string, mazeName: string): Line[] {
  const lines: Line[] = [];
  let blanks: string[] = [];
  // What programs and spreadsheets put around rows and cells goes first.
  for (const raw of source.replace(/["'[{\uFEFF]/g, '').split(/\r{0,2}\n|\r|[\]}],?/)) {
    const [, margin = '', text] = /^([\s,;]*)(.*[^\s,;])?/s.exec(raw)!;
    if (text) {
      const name = `${mazeName} ("${text.slice(0, 24)}") row ${lines.length + 1}`;
      lines.push({ name, above: blanks, below: [], raw, margin, text, marks: [] });
      blanks = [];
    } else blanks.push(raw);
  }
  if (lines.length) lines.at(-1)!.below = blanks;
  return lines;
}

/** Throws for a line that is no row of the grid, such as a title or a size. */
function checkRows(lines: Line[], width: number): void {
  for (const { name, marks } of lines) {
    const stray = marks.findIndex((mark) => !MARK.test(mark));
    if (stray >= 0) refuse(`${name}, column ${stray + 1}`, '# or .', marks[stray]);
  }
  for (const { name, marks } of lines) {
    if (marks.length === width) continue;
    const place = `${name}, column ${Math.min(width, marks.length) + 1}: its length`;
    const allowed = `${width}, as in the other rows (blanks at the ends of a row do not count)`;
    refuse(place, allowed, marks.length);
  }
  const inner = lines.slice(1, -1);
  const used = ALPHABETS.filter((alphabet) => inner.some(({ text }) => alphabet.test(text)));
  for (const { name, text } of used.length ? [lines[0]!, lines.at(-1)!] : []) {
    if (used.some((alphabet) => alphabet.test(text))) continue;
    refuse(name, 'part of the grid, written like the other rows', text);
  }
}

/** Throws where spaces, margins or blank lines could be free cells, and could as well be none. */
function checkBlanks(lines: Line[], separator: string): void {
  const first = lines[0]!;
  if (!separator && lines.every(({ text }) => /^\S( .)+$/.test(text))) {
    const allowed = 'written with . for free cells, as its spaces may be cells or only part them';
    refuse(first.name, allowed, first.text);
  }
  const hasBlankCells = lines.some(({ marks }) => marks.includes(''));
  const isSheet = /[,;\t]/.test(separator);
  // Beyond rows that are all wall, a free cell would be of no use.
  const mayGoOn = hasBlankCells && [first, lines.at(-1)!].some(({ marks }) => marks.includes(''));
  const indentOf = ({ margin }: Line): unknown =>
    isSheet ? margin.split(separator).length : hasBlankCells && margin;
  const indent = commonest(lines.map(indentOf));
  const spacing = Math.min(...lines.slice(1).map(({ above }) => above.length));

  for (const line of lines) {
    const { name, above, below, raw, margin, text, marks } = line;
    if (indentOf(line) !== indent) refuse(name, `indented like the others, ${NO_BLANKS}`, margin);
    if (mayGoOn && isSheet && raw.split(separator).length > marks.length) {
      refuse(name, `without empty cells at its ends, ${NO_BLANKS}`, raw);
    }
    const isAsWide = ({ length }: string): boolean => length >= margin.length + marks.length - 1;
    const mayLoseRow =
      (mayGoOn && [...above, ...below].some(isAsWide)) ||
      (hasBlankCells && line !== first && above.length > spacing);
    if (mayLoseRow) refuse(name, `next to no blank line, ${NO_BLANKS}`, text);
  }
}

function findStart(lines: Line[]): Cell | undefined {
  let start: Cell | undefined;
  lines.forEach(({ name, marks }, y) =>
    marks.forEach((mark, x) => {
      if (!START.test(mark)) return;
      if (start) refuse(`${name}, column ${x + 1}`, 'no second start mark', mark);
      start = { x, y };
    }),
  );
  return start;
}

/** Reads a maze as people type it or other programs save it. An error quotes the line at fault. */
export function readMaze(value: unknown, name: string): ReadMaze {
  const given = fromJson(value);
  const source = Array.isArray(given) ? joinRows(given, name) : given;
  if (typeof source !== 'string' || source.length > MAX_TEXT) {
    refuse(name, `text of at most ${MAX_TEXT} characters`, value);
  }
  const lines = splitLines(source, name);
  const separator = separatorOf(lines, source) ?? refuse(name, 'rows of # and .', value);
  for (const line of lines) {
    const cells = separator ? line.text.split(separator === ' ' ? / +/ : separator) : line.text;
    line.marks = Array.from(cells, (mark) => mark.trim());
  }
  const width = commonest(lines.map(({ marks }) => marks.length))!;
  checkRows(lines, width);
  checkSide(lines.length, `${name} height`);
  checkBlanks(lines, separator);
  checkSide(width, `${name} width`);
  const rows = lines.map(({ marks }) => marks.map((m) => (WALL.test(m) ? '#' : '.')).join(''));
  return { rows, start: findStart(lines) };
}
