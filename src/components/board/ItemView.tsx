import { memo, useEffect, useRef, type ReactNode, type RefObject } from 'react';
import { isHarmlessFood } from '../../engine/items.js';
import type { Cell, GameState, Item } from '../../engine/types.js';
import { part, type Style } from '../part.js';
import type { Stamp } from '../pictures/Stamps.js';
import type { Illustrator } from '../pictures/usePictures.js';
import { useLook, useShown } from '../root/look.js';
import { cellStyle } from './cellStyle.js';
import { allowsMotion } from './motion.js';

/** A timer's ring runs down in so many steps, so that it does not render at every tick. */
const TIMER_STEPS = 12;
/** What is solid shows its time only in this last share of it. */
const CRUMBLING = 0.25;
const ARRIVAL_MS = 220;

/** A ring that shows how much of an item's time is left. */
export function Timer({ shareLeft }: { shareLeft: (game: GameState) => number }): ReactNode {
  const steps = useShown(({ game }) => Math.ceil(shareLeft(game) * TIMER_STEPS));
  const style: Style = { '--_left': steps / TIMER_STEPS };
  return <span {...part('timer')} style={style} />;
}

/** In play, an item slides to a cell close by, and otherwise pops up where it is. */
function useArrival({ cell: { x, y }, effect, life }: Item): RefObject<HTMLDivElement | null> {
  const { source, smooth } = useLook();
  // Stones that are laid at every move would never stop popping.
  const isCalm = !smooth || (effect === 'solid' && life !== undefined);
  const elementRef = useRef<HTMLDivElement>(null);
  const lastCell = useRef<Cell>(undefined);
  useEffect(() => {
    const element = elementRef.current!;
    const from = lastCell.current;
    lastCell.current = { x, y };
    const { status, steps } = source.getState().game;
    if (isCalm || status !== 'running' || !steps || !allowsMotion(element)) return;
    const [left, up] = from ? [from.x - x, from.y - y] : [Infinity, Infinity];
    const transform =
      Math.hypot(left, up) < 2
        ? [`translate(${left * 100}%,${up * 100}%)`, 'none']
        : ['scale(0)', 'scale(1.15)', 'none'];
    element.animate({ transform }, { duration: ARRIVAL_MS, easing: 'ease-out' });
  }, [source, isCalm, x, y]);
  return elementRef;
}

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
      {...part(attributes['data-part'])}
      {...attributes}
      data-linked={twin && ''}
      style={cellStyle(cell)}
      ref={elementRef}
    >
      {isWall ? illustrate({ kind, cell, index: id }) : pictureOrTile(illustrate, kind, cell, id)}
      {badge && <span {...part('badge')}>{illustrate({ kind: badge, cell, index: id })}</span>}
      {life && (
        <Timer shareLeft={({ ticks }) => Math.min(most, (life.until - ticks) / life.ticks)} />
      )}
    </div>
  );
});
