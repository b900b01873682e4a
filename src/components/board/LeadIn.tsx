import type { ReactNode } from 'react';
import { DIRECTIONS } from '../../engine/geometry.js';
import { snakesOf } from '../../engine/snake.js';
import { LEAD_IN_MS } from '../../store/clock.js';
import { part, type Style } from '../part.js';
import { useLook, useShown } from '../root/look.js';
import { cellStyle } from './cellStyle.js';

/** Shows where each head is and which way it will go, while the clock waits for the player. */
export function LeadIn(): ReactNode {
  const { messages } = useLook();
  const game = useShown((shown) => (shown.isLeadingIn ? shown.game : null));
  if (!game) return null;
  const style: Style = { '--_time': `${LEAD_IN_MS}ms` };
  const isHigh = game.head.y < game.rules.height / 3;

  return (
    <div {...part('leadIn')} key={game.ticks} style={style} aria-hidden>
      {snakesOf(game).map(({ player, head, direction, turns, isComputer }) => {
        const rotate = `${DIRECTIONS.indexOf(turns[0] ?? direction) * 90}deg`;
        const placed = { ...cellStyle(head), rotate };
        return !isComputer && <div key={player} className="rsk-beacon" style={placed} />;
      })}
      <div className="rsk-getReady" data-low={isHigh || undefined}>
        {messages.getReady}
      </div>
    </div>
  );
}
