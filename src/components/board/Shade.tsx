import { memo, useEffect, useRef, type ReactNode } from 'react';
import { hasEnded } from '../../engine/inspect.js';
import type { Item, Player } from '../../engine/types.js';
import { part, type Style } from '../part.js';
import { useLook, useShown } from '../root/look.js';
import { paintSnake } from '../snake/painter.js';
import { cellStyle } from './cellStyle.js';

/** The painter moves it as it does a head, so the two glide together. */
function Lantern({ player }: { player: Player }): ReactNode {
  const { source, smooth } = useLook();
  const lanternRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const pieces = { heads: [lanternRef.current!], tails: [], faces: [], body: null };
    return paintSnake(source, pieces, { player, smooth, isRound: true, tapers: false });
  }, [source, smooth, player]);
  return (
    <div className="rsk-moving" ref={lanternRef}>
      <div className="rsk-light rsk-lantern" />
    </div>
  );
}

const Glows = memo(function Glows({ items }: { items: readonly Item[] }): ReactNode {
  return items
    .filter(({ isFood, effect }) => isFood === true || effect === 'wanted')
    .map(({ id, cell }) => <div key={id} className="rsk-light" style={cellStyle(cell)} />);
});

function Darkness({ sight }: { sight: number }): ReactNode {
  const shelves = useShown(({ game }) => game.items.shelves);
  const bonus = useShown(({ game }) => game.bonus?.cell);
  const hasSecondPlayer = useShown(({ game }) => game.others[0]?.isComputer === false);
  const style: Style = { '--_sight': sight };
  return (
    <div {...part('shade')} style={style}>
      <Lantern player={0} />
      {hasSecondPlayer && <Lantern player={1} />}
      {shelves.map((items, index) => (
        <Glows key={index} items={items} />
      ))}
      {bonus && <div className="rsk-light" style={cellStyle(bonus)} />}
    </div>
  );
}

/** Hides all but what is near a head or a food, if a mode asks for that, until the round ends. */
export function Shade(): ReactNode {
  const sight = useShown(({ game, modes }) =>
    hasEnded(game) ? undefined : modes.find(({ definition }) => definition.sight)?.definition.sight,
  );
  return sight && <Darkness sight={sight} />;
}
