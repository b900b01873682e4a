import { memo, type ReactNode } from 'react';
import type { Item } from '../../engine/types.js';
import { holder, part } from '../part.js';
import { Stamps, type Stamp } from '../pictures/Stamps.js';
import { shapesIn, type Illustrator } from '../pictures/usePictures.js';
import { useShown } from '../root/look.js';
import { cellStyle } from './cellStyle.js';
import { CROWD } from './crowd.js';
import { attributesOf, ItemView } from './ItemView.js';
import { Timer } from './Timer.js';

interface ItemsProps {
  illustrate: Illustrator;
}

interface ShelfProps extends ItemsProps {
  items: readonly Item[];
  isCrowded: boolean;
}

/** A change to one item renders and lays out only the shelf that holds it. */
const Shelf = memo(function Shelf({ items, isCrowded, illustrate }: ShelfProps): ReactNode {
  const stamps: Stamp[] = [];
  const views: ReactNode[] = [];
  for (const item of items) {
    const { id, kind, cell, badge, life, twin } = item;
    const isPlain = isCrowded && !badge && !life && !twin;
    const shapes = isPlain && shapesIn(illustrate({ kind, cell, index: id }));
    if (shapes) stamps.push({ key: id, shapes, cell, attributes: attributesOf(item) });
    else views.push(<ItemView key={id} item={item} illustrate={illustrate} />);
  }
  return (
    <>
      {stamps.length > 0 && <Stamps of={stamps} />}
      {views.length > 0 && <div className="rsk-layer">{views}</div>}
    </>
  );
});

function Bonus({ illustrate }: ItemsProps): ReactNode {
  const cell = useShown(({ game }) => game.bonus?.cell);
  if (!cell) return null;
  return (
    <div className="rsk-layer">
      <div {...holder('bonus')} style={cellStyle(cell)}>
        {illustrate({ kind: 'bonus', cell, index: 0 })}
        <Timer
          shareLeft={({ bonus, rules }) => (bonus?.ticksLeft ?? 0) / (rules.bonus?.ticks ?? 1)}
        />
      </div>
    </div>
  );
}

/** The food, the bonus, and all that modes have put on the board. */
export function Items({ illustrate }: ItemsProps): ReactNode {
  const shelves = useShown(({ game }) => game.items.shelves);
  const isCrowded = shelves.reduce((count, items) => count + items.length, 0) >= CROWD;
  // Ids start again in each round, whose items are new ones and have not moved there.
  const seed = useShown(({ game }) => game.seed);
  return (
    <div {...part('items')} key={seed}>
      {shelves.map((items, index) => (
        <Shelf key={index} items={items} isCrowded={isCrowded} illustrate={illustrate} />
      ))}
      <Bonus illustrate={illustrate} />
    </div>
  );
}
