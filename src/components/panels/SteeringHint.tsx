import type { ReactNode } from 'react';
import { useGame, useSnakeGame } from '../../hooks/useGame.js';
import { part } from '../part.js';
import { Drawing } from '../pictures/Drawing.js';
import { icon } from '../pictures/icons.js';
import { useLook } from '../root/look.js';
import { ByDevice } from './ByDevice.js';
import { keyRows } from './keyRows.js';

const SWIPE = 'm9 5 3-3 3 3m4 4 3 3-3 3m-4 4-3 3-3-3m-4-4-3-3 3-3m7 1a2 2 0 1 0 .1 0';

/** For the ready card: the steering keys as they lie on a keyboard, or a swipe. */
export function SteeringHint(): ReactNode {
  const { bindings } = useGame();
  const modes = useSnakeGame((state) => state.modes);
  const rows = keyRows(bindings, modes, useLook().messages).filter(
    ({ command }) => command === 'steer',
  );
  // The second player sits on the left.
  const clusters = rows.reverse().map(({ label, sets }, index) => (
    <div key={label} className="rsk-cluster" data-player={rows.length - 1 - index}>
      {sets[0]?.map((key, place) => (
        <kbd key={place} {...part('key')}>
          {key}
        </kbd>
      ))}
      {rows.length > 1 && <span className="rsk-owner">{label}</span>}
    </div>
  ));
  return (
    <div {...part('hint')}>
      <ByDevice keys={clusters} touch={<Drawing of={icon(SWIPE)} name="icon" />} />
    </div>
  );
}
