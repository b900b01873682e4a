import type { ReactNode } from 'react';
import { inWords, Section } from '../Page';
import { contrastOf } from './colours';
import './theme.css';
import type { Colour, Values } from './tokenList';

const [TEXT, SHAPE] = [4.5, 3];
const BOARD: Colour[] = ['board', 'checker'];
const ON_THE_BOARD = [
  'body',
  'head',
  'rival',
  'food',
  'bonus',
  'wall',
  'gold',
  'blue',
  'leaf',
] as const;

type Pair = [what: string, colour: Colour, grounds: Colour[], least: number];

const PAIRS: Pair[] = [
  ['Text', 'text', ['surface'], TEXT],
  ['Main button', 'onAccent', ['accent'], TEXT],
  ['Other buttons', 'onChip', ['chip'], TEXT],
  ['Board text', 'ink', BOARD, TEXT],
  ['Focus ring', 'ring', ['surface'], SHAPE],
  ...ON_THE_BOARD.map((name): Pair => [inWords(name), name, BOARD, SHAPE]),
];

const ratioOf = (values: Values, colour: Colour, grounds: Colour[]): number =>
  Math.min(...grounds.map((ground) => contrastOf(values[colour], values[ground])));

/** The verdict in one line, to stand beside the pickers. */
export function ContrastVerdict({ values }: { values: Values }): ReactNode {
  const failing = PAIRS.filter(
    ([, colour, grounds, least]) => ratioOf(values, colour, grounds) < least,
  ).map(([what]) => what);
  return (
    <strong role="status">
      {failing.length
        ? `Too little contrast: ${failing.join(', ')}.`
        : 'Every colour meets WCAG AA.'}
    </strong>
  );
}

export const Contrasts = ({ values }: { values: Values }): ReactNode => (
  <Section
    title="Contrast"
    lead="Measured in this browser. WCAG AA asks for 4.5 for text, and 3 for shapes."
  >
    <ul className="wall contrasts">
      {PAIRS.map(([what, colour, grounds, least]) => {
        const ratio = ratioOf(values, colour, grounds);
        return (
          <li key={what} className="card" data-fails={ratio < least || undefined}>
            <svg
              viewBox="0 0 24 24"
              className="swatch"
              style={{ background: values[grounds[0]] }}
              aria-hidden
            >
              {least === TEXT ? (
                <path
                  d="m7 18 5-12 5 12m-8-4h6"
                  fill="none"
                  stroke={values[colour]}
                  strokeWidth="2.4"
                />
              ) : (
                <circle cx="12" cy="12" r="6" fill={values[colour]} />
              )}
            </svg>
            <span>
              <small>{what}</small>
              {/* Rounded down, so that a figure never seems to pass when it does not. */}
              <strong>{(Math.floor(ratio * 10) / 10).toFixed(1)}</strong>{' '}
              <span className="verdict">{ratio < least ? `needs ${least}` : 'passes'}</span>
            </span>
          </li>
        );
      })}
    </ul>
  </Section>
);
