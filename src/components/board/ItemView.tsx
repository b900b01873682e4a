import { memo, type ReactNode } from 'react';
import { isHarmlessFood } from '../../engine/items.js';
import type { Cell, Item } from '../../engine/types.js';
import { holder } from '../part.js';
import type { Stamp } from '../pictures/Stamps.js';
import type { Illustrator } from '../pictures/usePictures.js';
import { cellStyle } from './cellStyle.js';
import { Timer } from './Timer.js';
import { useArrival } from './useArrival.js';

/** What is solid shows its time only in this last share of it. */
const CRUMBLING = 0.25;

/** The picture of a kind, or else its name on a tile, which is how letters are shown. */
export const pictureOrTile = (
  illustrate: Illustrator,
  kind: string,
  cell: Cell,
  index: number,
): ReactNode =>
  illustrate({ kind, cell, index }) ?? (
    <span className="rsk-tile">{[...kind].slice(0, 2).join('')}</span>
  );

export function attributesOf(item: Item): { 'data-part': string } & Stamp['attributes'] {
  const { kind, effect } = item;
  const other = kind === 'wall' ? 'wall' : 'item';
  return {
    'data-part': isHarmlessFood(item) ? 'food' : other,
    'data-kind': kind,
    'data-effect': effect,
  };
}

export const ItemView = memo(function ItemView(props: {
  item: Item;
  illustrate: Illustrator;
}): ReactNode {
  const { item, illustrate } = props;
  const { id, kind, cell, badge, life, twin } = item;
  const elementRef = useArrival(item);
  const attributes = attributesOf(item);
  const most = item.effect === 'solid' ? CRUMBLING : 1;
  const isWall = kind === 'wall';
  return (
    <div
      {...holder(attributes['data-part'])}
      {...attributes}
      data-linked={twin && ''}
      style={cellStyle(cell)}
      ref={elementRef}
    >
      {isWall ? illustrate({ kind, cell, index: id }) : pictureOrTile(illustrate, kind, cell, id)}
      {badge && <span {...holder('badge')}>{illustrate({ kind: badge, cell, index: id })}</span>}
      {life && (
        <Timer shareLeft={({ ticks }) => Math.min(most, (life.until - ticks) / life.ticks)} />
      )}
    </div>
  );
});
