'use client';

import { memo, useEffect, useMemo, useRef } from 'react';
import { useHydrated } from '../../hooks/useHydrated.js';
import { stopAll } from '../../input/listen.js';
import { useGameStore, useSnakeGame } from '../../store/context.js';
import { part } from '../part.js';
import { useView } from '../root/view.js';
import { sectionsOf } from './middle.js';
import { outlineOf, posesOf } from './outline.js';
import { createPainter } from './painter.js';
import { traceTrail } from './trail.js';

/** In the order of `posesOf`. */
const PIECES = ['run', 'run', 'tail-twin', 'tail', 'head-twin', 'head'];

/** Renders the snake once for each game, for the server's sake too. The painter moves it from there. */
export const Snake = /* @__PURE__ */ memo(function Snake() {
  const { motion, inline } = useView('<Board>');
  const store = useGameStore('<Board>');
  const rules = useSnakeGame(({ game }) => game.rules);
  const isHydrated = useHydrated();
  const layerRef = useRef<HTMLDivElement>(null);

  const still = useMemo(() => {
    const { game } = isHydrated ? store.getState() : store.getInitialState();
    const trail = traceTrail(game);
    const outline = outlineOf(trail, game.length);
    return { rules, sections: sectionsOf(trail, outline), poses: posesOf(trail, outline, game, 0) };
  }, [store, isHydrated, rules]);

  useEffect(() => {
    const { paint, stop } = createPainter(layerRef.current!, store.getState().game, motion);
    return stopAll(
      stop,
      store.subscribe(({ game }) => paint(game)),
    );
  }, [store, motion, still]);

  return (
    <div {...part('snake')} aria-hidden ref={layerRef}>
      <svg viewBox={`-.5 -.5 ${rules.width} ${rules.height}`} preserveAspectRatio="none">
        {still.sections.map(({ data }, index) => (
          <path key={index} d={data} />
        ))}
      </svg>
      {still.poses.map((pose, index) => (
        <i key={index} {...part(PIECES[index]!)} style={inline({ transform: pose(0) })} />
      ))}
    </div>
  );
});
