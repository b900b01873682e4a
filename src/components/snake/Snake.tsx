import { useEffect, useRef, type ReactNode } from 'react';
import { part } from '../part.js';
import { useView } from '../root/view.js';
import { pathCount } from './middle.js';
import { paintSnake } from './painter.js';

/** In the order of `posesOf`. Each end has a twin for crossing an edge. */
const PIECES = [
  part('run'),
  part('run'),
  { className: 'rsk-tail' },
  part('tail'),
  { className: 'rsk-head' },
  part('head'),
];

/** The elements that a snake on this board can need. The painter moves them, without React. */
export function Snake(): ReactNode {
  const { store, scene, glides, hasTimer } = useView();
  const { width, height } = scene.game.rules;
  const layerRef = useRef<HTMLDivElement>(null);
  useEffect(
    () => paintSnake(store, layerRef.current!, glides, hasTimer),
    [store, glides, hasTimer, width, height],
  );

  return (
    <div {...part('snake')} aria-hidden ref={layerRef}>
      <svg viewBox={`-.5 -.5 ${width} ${height}`}>
        {Array.from({ length: pathCount(width * height) }, (_, index) => (
          <path key={index} />
        ))}
      </svg>
      {PIECES.map((piece, index) => (
        <i key={index}>
          <b {...piece} />
        </i>
      ))}
    </div>
  );
}
