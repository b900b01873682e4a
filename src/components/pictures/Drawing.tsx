import type { ReactNode } from 'react';
import type { PictureData } from '../../engine/modes/types.js';
import type { Paint } from '../../engine/picture.js';
import { lookUp } from '../texts/modeTexts.js';

const PAINTS: Record<Paint, string> = {
  food: 'var(--_food)',
  bonus: 'var(--_bonus)',
  wall: 'var(--_wall)',
  body: 'var(--_body)',
  gold: 'var(--_gold)',
  blue: 'var(--_blue)',
  leaf: 'var(--_leaf)',
  text: 'var(--_ink)',
  board: 'var(--_board)',
};

/** A picture that was given as data. It fills its parent. */
export function Drawing({ of: picture, name = '' }: { of: PictureData; name?: string }): ReactNode {
  if (typeof picture === 'string') return <span className="rsk-emoji">{picture}</span>;
  return (
    <svg className={`rsk-drawing ${name && `rsk-${name}`}`} viewBox="0 0 24 24" aria-hidden>
      {picture.map(({ d, color, line, opacity }, index) => (
        <path
          key={index}
          className={line ? 'rsk-line' : 'rsk-fill'}
          d={d}
          color={lookUp(PAINTS, color) ?? color}
          strokeWidth={line}
          opacity={opacity}
        />
      ))}
    </svg>
  );
}
