import { useCallback, useRef, type ReactNode } from 'react';
import { snakeOf } from '../../engine/snake.js';
import type { GameEvent, Player } from '../../engine/types.js';
import { cellStyle } from '../board/cellStyle.js';
import { useFleeting } from '../board/useFleeting.js';
import type { Style } from '../part.js';
import { Bulge } from './creature.js';

/** A meal is digested within so many moves, and in any case before the tail gets to it. */
const MOST_MOVES = 7;

/** A meal shows where it was swallowed, while the snake slides on over it. */
export function Bulges({ player }: { player: Player }): ReactNode {
  const layerRef = useRef<HTMLDivElement>(null);
  const isMeal = useCallback(
    (event: GameEvent) => event.type === 'eat' && event.player === player,
    [player],
  );
  return (
    <div className="rsk-layer" ref={layerRef}>
      {useFleeting(layerRef, isMeal).map(({ key, game, remove }) => {
        const { head, length } = snakeOf(game, player)!;
        const style: Style = {
          ...cellStyle(head),
          '--_time': `${game.tickMs}ms`,
          '--_moves': Math.max(0, Math.min(MOST_MOVES, length - 1)),
        };
        return (
          <div key={key} className="rsk-bulge" style={style} onAnimationEnd={remove}>
            <Bulge />
          </div>
        );
      })}
    </div>
  );
}
