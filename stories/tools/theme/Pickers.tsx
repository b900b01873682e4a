import type { ReactNode } from 'react';
import { namesIn } from '../../controls/catalogue';
import { inWords, Section } from '../Page';
import { BRAND_TOKENS, DERIVED_TOKENS, type ColourToken, type Values } from './tokenList';

/** The tokens that were set. The game derives the rest. */
export type Design = Partial<Record<ColourToken | 'radius', string | undefined>>;

export const BRANDS = {
  Ocean: { accent: '#0b6bcb', surface: '#ffffff', text: '#0d2440' },
  Coffee: { accent: '#a4541c', surface: '#fbf3e8', text: '#33200f' },
  Taxi: { accent: '#ffd400', surface: '#ffffff', text: '#161616' },
  Night: { accent: '#38bdf8', surface: '#0b1226', text: '#e3ecff' },
} satisfies Record<string, Design>;

const ALL_DERIVED: Design = Object.fromEntries(
  namesIn(DERIVED_TOKENS).map((name) => [name, undefined]),
);

interface PickersProps {
  design: Design;
  values: Values;
  update: (change: Design) => void;
}

export function Pickers({ design, values, update }: PickersProps): ReactNode {
  const pickersFor = (names: ColourToken[]): ReactNode => (
    <div className="pickers">
      {names.map((name) => (
        <label key={name}>
          <input
            type="color"
            aria-label={inWords(name)}
            value={design[name] ?? values[name]}
            onChange={({ target }) => update({ [name]: target.value })}
          />
          <span>
            {inWords(name)}
            <small>{design[name] ?? 'derived'}</small>
          </span>
        </label>
      ))}
    </div>
  );

  return (
    <div className="card stack">
      <Section title="Your brand">
        {pickersFor(namesIn(BRAND_TOKENS))}
        <div className="row">
          {Object.entries(BRANDS).map(([name, brand]) => (
            <button
              key={name}
              className="chip"
              onClick={() => update({ ...ALL_DERIVED, ...brand })}
            >
              <span className="dot" style={{ background: brand.accent }} />
              {name}
            </button>
          ))}
        </div>
        <label className="corners">
          Corners
          <input
            type="range"
            max={24}
            value={parseInt(design.radius ?? values.radius)}
            onChange={({ target }) => update({ radius: `${target.value}px` })}
          />
        </label>
      </Section>
      <Section title="The rest" lead="These follow from the brand until you set them.">
        {pickersFor(namesIn(DERIVED_TOKENS))}
        <div className="row">
          <button className="chip" onClick={() => update(ALL_DERIVED)}>
            Derive them all again
          </button>
        </div>
      </Section>
    </div>
  );
}
