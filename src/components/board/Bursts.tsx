import { useRef, type ReactNode } from 'react';
import { VECTORS } from '../../engine/geometry.js';
import { hasCrashed } from '../../engine/inspect.js';
import { itemAt } from '../../engine/items.js';
import { snakesOf } from '../../engine/snake.js';
import type { GameEvent } from '../../engine/types.js';
import { holder, part, type Style } from '../part.js';
import type { Illustrator } from '../pictures/usePictures.js';
import { useLook, useShown } from '../root/look.js';
import { cellStyle } from './cellStyle.js';
import { pictureOrTile } from './ItemView.js';
import { useFleeting, type Fleeting } from './useFleeting.js';

interface BurstsProps {
  illustrate: Illustrator;
}

const bursts = (event: GameEvent): boolean =>
  event.type === 'eat' || (event.type === 'news' && event.cell !== null);

function Burst({
  event,
  before,
  remove,
  illustrate,
}: Omit<Fleeting, 'key'> & BurstsProps): ReactNode {
  const { smooth } = useLook();
  if (!('cell' in event) || !event.cell) return null;
  const { cell } = event;
  const style: Style = { ...cellStyle(cell), '--_tick': `${before.tickMs}ms` };
  if (event.type === 'news') {
    return (
      <div {...holder('news')} style={style} onAnimationEnd={remove}>
        {illustrate({ kind: event.name, cell, index: 0 })}
      </div>
    );
  }
  const { kind, points } = event;
  return (
    <div {...part('bite')} style={style}>
      {/* The drawn head is a move behind the state, so the food waits for it. */}
      {smooth && (
        <div {...holder(kind === 'bonus' ? 'bonus' : 'food')} data-eaten>
          {pictureOrTile(illustrate, kind, cell, itemAt(before, cell)?.id ?? 0)}
        </div>
      )}
      <span {...part('points')} onAnimationEnd={remove}>
        {points > 0 ? `+${points}` : points || ''}
      </span>
    </div>
  );
}

/** What marks a meal, a mode's news and a crash. */
export function Bursts({ illustrate }: BurstsProps): ReactNode {
  const layerRef = useRef<HTMLDivElement>(null);
  const shown = useFleeting(layerRef, bursts);
  const lost = useShown(({ game }) => (game.status === 'over' ? game : null));
  const crashed = lost ? snakesOf(lost).filter((snake) => hasCrashed(lost, snake)) : [];

  return (
    <div {...part('bursts')} ref={layerRef}>
      {shown.map(({ key, ...burst }) => (
        <Burst key={key} {...burst} illustrate={illustrate} />
      ))}
      {crashed.map(({ player, head, direction }) => {
        const { x, y } = VECTORS[direction];
        const style = { ...cellStyle(head), translate: `${x * 62}% ${y * 62}%` };
        return (
          <div key={player} {...part('crash')} style={style}>
            {illustrate({ kind: 'crash', cell: head, index: player })}
          </div>
        );
      })}
    </div>
  );
}
