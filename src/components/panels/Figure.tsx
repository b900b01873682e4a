import type { ReactNode } from 'react';
import type { Player } from '../../engine/types.js';
import { holder, part } from '../part.js';
import { Drawing } from '../pictures/Drawing.js';
import { usePictures } from '../pictures/usePictures.js';
import { PORTRAIT } from '../snake/creature.js';

export interface FigureProps {
  name: string;
  label: string;
  /** The kind whose picture it has, if not its own name. */
  kind?: string;
  player?: Player;
  children: ReactNode;
}

/** A number with its picture. The label is for screen readers, and for looks that show it. */
export function Figure({ name, label, kind = name, player, children }: FigureProps): ReactNode {
  const illustrate = usePictures();
  const where = { cell: { x: 0, y: 0 }, index: 0 };
  const picture =
    player === undefined
      ? illustrate({ kind, ...where })
      : (illustrate({ kind: 'head', ...where, player }) ?? <Drawing of={PORTRAIT} />);
  return (
    <div {...part('stat')} data-name={name} data-player={player} title={label}>
      <dt className="rsk-term">
        {picture && (
          <span {...holder('emblem')} aria-hidden>
            {picture}
          </span>
        )}
        <span {...part(picture ? 'label' : 'caption')}>{label}</span>
      </dt>
      <dd className="rsk-value" data-part={name}>
        {children}
      </dd>
    </div>
  );
}
