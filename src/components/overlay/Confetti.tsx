import type { ReactNode } from 'react';
import { part, type Style } from '../part.js';

const PIECES = 28;
const COLOURS = ['var(--_food)', '#ffc21a', 'var(--_blue)', 'var(--_bonus)', 'var(--_body)'];
/** The golden angle spreads any number of pieces evenly, in no visible order. */
const GOLDEN_ANGLE = 137.5;

/** Flies out from behind the card's text, once. */
export const Confetti = (): ReactNode => (
  <div {...part('confetti')} aria-hidden>
    {Array.from({ length: PIECES }, (_, index) => {
      const style: Style = {
        color: COLOURS[index % COLOURS.length],
        '--_angle': `${index * GOLDEN_ANGLE}deg`,
        '--_reach': `${8.5 + (index / PIECES) * 5}em`,
      };
      return <span key={index} className="rsk-scrap" style={style} />;
    })}
  </div>
);
