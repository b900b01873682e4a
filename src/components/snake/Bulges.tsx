import { useCallback, useRef, type ReactNode } from 'react';
import { VECTORS } from '../../engine/geometry.js';
import { isSegment, tileAt } from '../../engine/grid.js';
import { snakeOf } from '../../engine/snake.js';
import type { Cell, GameEvent, GameState, Player } from '../../engine/types.js';
import { cellStyle } from '../board/cellStyle.js';
import { useFleeting, type Fleeting } from '../board/useFleeting.js';
import type { Style } from '../part.js';
import { Drawing } from '../pictures/Drawing.js';
import { useShown } from '../root/look.js';
import { BULGE_OVER, BULGE_UNDER } from './creature.js';

/** A meal is digested within so many moves, and in any case before the tail gets to it. */
const MOST_MOVES = 7;
/** How far towards its inner corner the middle of a bend lies, in percent of a cell. */
const BEND_OFFSET = 15;

function offsetAt({ grid }: GameState, cell: Cell): string {
  const tile = tileAt(grid, cell);
  if (!isSegment(tile)) return 'none';
  const [one, other] = [VECTORS[tile.sideA], VECTORS[tile.sideB]];
  return `${(one.x + other.x) * BEND_OFFSET}% ${(one.y + other.y) * BEND_OFFSET}%`;
}

/** Its rim lies under the body and the rest over it, so that the two have one outline. */
function Bulge({ meal, player }: { meal: Fleeting; player: Player }): ReactNode {
  const { head, length } = snakeOf(meal.game, player)!;
  const style: Style = {
    ...cellStyle(head),
    translate: useShown(({ game }) => offsetAt(game, head)),
    '--_time': `${meal.game.tickMs}ms`,
    '--_moves': Math.min(MOST_MOVES, length - 1),
  };
  return (
    <>
      <div className="rsk-bulge" style={{ ...style, zIndex: -1 }}>
        <Drawing of={BULGE_UNDER} />
      </div>
      <div className="rsk-bulge" style={style} onAnimationEnd={meal.remove}>
        <Drawing of={BULGE_OVER} />
      </div>
    </>
  );
}

/** A meal shows where it was swallowed, while the snake slides on over it. */
export function Bulges({ player }: { player: Player }): ReactNode {
  const layerRef = useRef<HTMLDivElement>(null);
  const isMeal = useCallback(
    (event: GameEvent) => event.type === 'eat' && event.player === player,
    [player],
  );
  return (
    <div className="rsk-bulges" ref={layerRef}>
      {useFleeting(layerRef, isMeal).map((meal) => (
        <Bulge key={meal.key} meal={meal} player={player} />
      ))}
    </div>
  );
}
