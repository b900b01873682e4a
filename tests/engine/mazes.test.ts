import fc from 'fast-check';
import { createGame, snakeCells } from 'react-snake-kit/engine';
import { describe, expect, it } from 'vitest';
import { seeded } from '../support/arbitraries';

const rulesOf = (maze) => createGame({ rules: { maze } }).rules;
const lines = (...rows) => rows.join('\n');
const marked = (rows, wall, free) =>
  rows.map((row) => [...row].map((m) => (m === '#' ? wall : free)));
const joined = (grid, separator, end = '') => grid.map((row) => row.join(separator) + end);

const WALLED = ['########', '#..#...#', '#......#', '########'];
const OPEN = ['.####.', '...#..', '#....#', '......', '..##..'];

/** Forms in which each free cell has a mark, so that they can hold any maze. */
const FORMS = {
  dashes: (rows) => joined(marked(rows, '#', '-'), ''),
  digits: (rows) => joined(marked(rows, 1, 0), ''),
  'spaced digits': (rows) => joined(marked(rows, 1, 0), ' '),
  'spaced signs': (rows) => joined(marked(rows, '#', '.'), ' '),
  commas: (rows) => joined(marked(rows, 1, 0), ','),
  'a comma after each cell': (rows) => joined(marked(rows, 1, 0), ',', ','),
  'commas and spaces': (rows) => joined(marked(rows, 1, 0), ', '),
  semicolons: (rows) => joined(marked(rows, 1, 0), ';'),
  tabs: (rows) => joined(marked(rows, 1, 0), '\t'),
  'quoted cells': (rows) => joined(marked(rows, '"#"', '"."'), ','),
  'a sheet with a margin': (rows) => [',,,', ...marked(rows, 1, 0).map((row) => `,${row},,`), ',,'],
  'an array in C': (rows) => ['{', ...marked(rows, 1, 0).map((row) => `  {${row}},`), '};'],
  'JSON of cells': (rows) => [JSON.stringify(marked(rows, 1, 0))],
  'JSON of rows': (rows) => [JSON.stringify(rows)],
  'JSON with one cell a line': (rows) => [JSON.stringify(marked(rows, 1, 0), null, 2)],
};

describe('reads', () => {
  it.each(Object.entries(FORMS))('%s, with any line ends', (_, write) => {
    for (const rows of [WALLED, OPEN]) {
      for (const end of ['\n', '\r\n', '\r', '\n\n']) {
        expect(rulesOf(`\uFEFF${write(rows).join(end)}${end}`).maze).toEqual(rows);
      }
    }
  });

  it.each([
    [1, 0],
    ['1', '0'],
    ['#', ' '],
    ['#', ''],
  ])('lists of %j and %j', (wall, free) => {
    expect(rulesOf(marked(OPEN, wall, free)).maze).toEqual(OPEN);
  });

  const spaces = joined(marked(WALLED, '#', ' '), '');
  const sheet = joined(marked(WALLED, '#', ''), ',');
  it.each([
    ['as rows', spaces],
    ['as text', `\uFEFF${spaces.join('\r\n')}\r\n`],
    ['in an indented template', `\n${spaces.map((row) => `    ${row}  \n`).join('')}          `],
    ['with a line between all rows', spaces.join('\n\n')],
    ['in a sheet', sheet],
    ['in a sheet with tabs', sheet.map((row) => row.replaceAll(',', '\t'))],
    ['in a sheet that has a margin', [',,,,,,,,,', ...sheet.map((row) => `,${row},`)]],
  ])('blanks as free cells inside walls, %s', (_, maze) => {
    expect(rulesOf(maze).maze).toEqual(WALLED);
  });

  it('a gap in the top wall, where spaces are cells', () => {
    const maze = '\n  ##  ##\n  #    #\n  #    #\n  ######\n';
    expect(rulesOf(maze).maze).toEqual(['##..##', '#....#', '#....#', '######']);
  });

  it('rows of # and . however they are indented and spaced, as it always has', () => {
    const blank = fc.constantFrom('', '', ' ', '\t', '      ', '\u00a0', '\uFEFF');
    const end = fc.constantFrom('\n', '\r\n', '\r', '\n\n', '\n          \n');
    const row = fc.tuple(blank, fc.stringMatching(/^[#.]{5}$/), blank, end);
    fc.assert(
      fc.property(fc.array(row, { minLength: 3, maxLength: 6 }), (parts) => {
        const rows = ['.....', ...parts.map(([, cells]) => cells)];
        expect(rulesOf(`.....\n${parts.flat().join('')}`).maze).toEqual(rows);
      }),
      seeded(200),
    );
    expect(rulesOf([null, ...WALLED.map((row) => [row]), undefined]).maze).toEqual(WALLED);
  });
});

describe('a start mark', () => {
  it.each([
    [lines('########', '#  #   #', '# S    #', '########'), { x: 2, y: 2 }],
    [lines('########', '#--#---#', '#--@---#', '########'), { x: 3, y: 2 }],
    [
      lines('1,1,1,1,1,1,1,1', '1,0,0,1,0,0,0,1', '1,0,0,0,0,0,S,1', '1,1,1,1,1,1,1,1'),
      { x: 6, y: 2 },
    ],
  ])('puts the head on its cell in %j', (maze, cell) => {
    const game = createGame({ rules: { maze } });
    expect(game.rules).toMatchObject({ maze: WALLED, startArea: { ...cell, width: 1, height: 1 } });
    expect(game.head).toEqual(cell);
    expect(snakeCells(createGame({ rules: game.rules }))).toEqual(snakeCells(game));
  });

  it('is refused where walls cut it off from the rest', () => {
    const maze = ['S#....', '##....', '......', '......'];
    expect(() => rulesOf(maze)).toThrow(/mark in row 1, column 1 .* largest open region/);
  });
});

describe('names the line and the cause', () => {
  const digits = FORMS.digits(WALLED);
  const bars = Array(4).fill('#,,,,#');
  it.each([
    ['a title', ['Level 1', ...WALLED], /"Level 1"\) row 1, column 1 must be # or \./],
    ['a footer', [...digits, 'by Ann'], /"by Ann"\) row 5, column 1/],
    ['a size', ['8 4', ...digits], /"8 4"\) row 1, column 1/],
    ['a size in ones and zeros', ['10,10', ...FORMS.commas(WALLED)], /"10,10"\) row 1/],
    ['a number', ['1', ...digits], /"1"\) row 1, column 2: its length must be 8/],
    ['a size as wide as the rows', ['10 10', ...Array(4).fill('#...#')], /"10 10"\).*part of the/],
    ['an underline', [...WALLED, '--------'], /"--------"\) row 5 must be part of the grid/],
    ['a rule above digits', ['########', ...digits], /row 1 must be part of the grid/],
    ['numbered columns', ['0,1,2,3,4,5,6,7', ...FORMS.commas(WALLED)], /row 1, column 3.*"2"/],
    ['two start marks', ['S...', '....', '..@.', '....'], /row 3, column 3 .* no second start/],
    [
      'spaces that may part cells',
      ['# # # #', '#     #', '#     #', '# # # #'],
      /row 1 .* part them/,
    ],
    [
      'a blank at the border',
      ['######', '     #', '#    #', '######'],
      /row 2.*blanks at the ends/,
    ],
    ['uneven indentation', ['#####', ' #   #', '#   #', '#####'], /row 2 must be indented like/],
    ['a row of spaces', ['#####', '#   #', '     ', '#   #', '#####'], /row 3 .* no blank line/],
    ['a row of empty cells on top', [',,,,,', ...bars], /row 1 .* no blank line/],
    ['a row of empty cells below', [...bars, ',,,,,'], /row 4 .* no blank line/],
    ['an empty first column', bars.map((row) => `,${row}`), /row 1 .* empty cells at its ends/],
    ['an empty last column', bars.map((row) => `${row},`), /row 1 .* empty cells at its ends/],
    ['a shifted row', ['0,0,0,0', ',0,1,0,0', '0,0,0,0', '0,0,0,0'], /row 2 must be indented/],
    ['a null cell', marked(OPEN, 1, null), /row 1, column 1 must be # or \.; got null/],
    ['true and false', marked(OPEN, true, false), /row 1, column 1 .* got false/],
    ['a list for a cell', marked(OPEN, [1, 1], [0, 0]), /row 1, column 1 .* got \[0,0\]/],
    ['two marks in a cell', marked(WALLED, '##', '..'), /row 1, column 1 .* got "##"/],
    ['numbers for rows', [1111, 1001, 1001, 1111], /row 1 must be text or a list of cells/],
    ['nothing', ' \n', /rows of # and \./],
  ])('for %s', (_, maze, message) => expect(() => rulesOf(maze)).toThrow(message));
});
