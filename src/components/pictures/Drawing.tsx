import { memo, type ReactNode } from 'react';
import { lookUp } from '../../engine/lookUp.js';
import type { PictureData } from '../../engine/modes/types.js';
import type { Paint, Shape } from '../../engine/picture.js';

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

/** The width and height of a drawing, in its own units. */
export const SIDE = 24;

export const Paths = ({ of: shapes }: { of: readonly Shape[] }): ReactNode =>
  shapes.map(({ d, color, line, opacity }, index) => (
    <path
      key={index}
      className={line ? 'rsk-line' : 'rsk-fill'}
      d={d}
      color={lookUp(PAINTS, color) ?? color}
      strokeWidth={line}
      opacity={opacity}
    />
  ));

/** A picture that was given as data. It fills its parent. */
export const Drawing = memo(function Drawing(props: { of: PictureData; name?: string }): ReactNode {
  const { of: picture, name } = props;
  if (typeof picture === 'string') return <span className="rsk-emoji">{picture}</span>;
  return (
    <svg
      className={name ? `rsk-drawing rsk-${name}` : 'rsk-drawing'}
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      aria-hidden
    >
      <Paths of={picture} />
    </svg>
  );
});
