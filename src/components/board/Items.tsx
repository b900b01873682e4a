import { memo, type ReactNode } from 'react';
import type { Item } from '../../engine/types.js';
import { part } from '../part.js';
import type { Illustrator } from '../pictures/usePictures.js';
import { useShown } from '../root/look.js';
import { cellStyle } from './cellStyle.js';
import { ItemView, Timer } from './ItemView.js';

interface ItemsProps {
  illustrate: Illustrator;
}

/** A change to one item renders and lays out only the shelf that holds it. */
const Shelf = memo(function Shelf(props: ItemsProps & { items: readonly Item[] }): ReactNode {
  return (
    props.items.length > 0 && (
      <div className="rsk-layer">
        {props.items.map((item) => (
          <ItemView key={item.id} item={item} illustrate={props.illustrate} />
        ))}
      </div>
    )
  );
});

function Bonus({ illustrate }: ItemsProps): ReactNode {
  const cell = useShown(({ game }) => game.bonus?.cell);
  if (!cell) return null;
  return (
    <div className="rsk-layer">
      <div {...part('bonus')} style={cellStyle(cell)}>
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
  // Ids start again in each round, whose items are new ones and have not moved there.
  const seed = useShown(({ game }) => game.seed);
  return (
    <div {...part('items')} key={seed}>
      {shelves.map((items, index) => (
        <Shelf key={index} items={items} illustrate={illustrate} />
      ))}
      <Bonus illustrate={illustrate} />
    </div>
  );
}
