import { useEffect, useRef, type ReactNode } from 'react';
import { useGameStore, useSnakeGame } from '../../store/context.js';
import { part } from '../part.js';
import { useView } from '../root/view.js';
import { pathCount } from './middle.js';
import { paintSnake } from './painter.js';

/** The elements that a snake on this board can need. The painter moves them, without React. */
export function Snake(): ReactNode {
  const { glides, clock } = useView();
  const store = useGameStore();
  const { width, height } = useSnakeGame(({ game }) => game.rules);
  const layerRef = useRef<HTMLDivElement>(null);
  useEffect(
    () => paintSnake(store, layerRef.current!, glides, clock !== 'manual'),
    [store, glides, clock, width, height],
  );

  return (
    <div {...part('snake')} aria-hidden ref={layerRef}>
      <svg viewBox={`-.5 -.5 ${width} ${height}`}>
        {Array.from({ length: pathCount(width * height) }, (_, index) => (
          <path key={index} />
        ))}
      </svg>
      {/* In the order of `posesOf`. */}
      <i {...part('run')} />
      <i {...part('run')} />
      <i className="rsk-tail" />
      <i {...part('tail')} />
      <i className="rsk-head" />
      <i {...part('head')} />
    </div>
  );
}
