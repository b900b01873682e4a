import { forwardRef, useEffect, useImperativeHandle, useRef, type ReactNode } from 'react';
import { runAutopilot } from '../../behaviours/autopilot.js';
import { watchSight } from '../../behaviours/sight.js';
import { createAutopilot } from '../../engine/autopilot/createAutopilot.js';
import { number } from '../../engine/checks.js';
import { useBehaviour, useMountedGame } from '../../hooks/useBehaviours.js';
import { useConfig } from '../../hooks/useConfig.js';
import { useGameLoop } from '../../hooks/useGameLoop.js';
import { useGameStore } from '../../hooks/useGameStore.js';
import { useHold } from '../../hooks/useHold.js';
import type { GameStore, GameStoreOptions } from '../../store/types.js';
import { Field } from '../board/Field.js';
import { usePrefersStillness } from '../motion.js';
import { part } from '../part.js';
import {
  LOOK_CHECKS,
  PLAY_CHECKS,
  takeProps,
  type DivProps,
  type Given,
  type LookOptions,
} from '../props.js';
import { Root } from '../root/Root.js';
import { Styles } from '../root/Styles.js';
import css from './SnakeBackdrop.css?inline';
import { useFittedGrid } from './useFittedGrid.js';

interface BackdropOptions extends Pick<GameStoreOptions, 'rules' | 'seed' | 'modes'> {
  /** Holds it still. */
  paused: boolean;
}

/** The props of `<SnakeBackdrop>`. Other `div` props go to the root. */
export interface SnakeBackdropProps
  extends Given<LookOptions>, Given<BackdropOptions>, Omit<DivProps, 'children'> {
  /** About how many pixels wide a cell is, 4 to 400. 32 by default. */
  cellSize?: number | null | false | undefined;
}

const { rules, seed, modes, paused } = PLAY_CHECKS;
const CHECKS = { rules, seed, modes, paused };
const checkCellSize = number(4, 400);
const BEHAVIOUR = { autopilot: createAutopilot, bindings: [] };

/** Moves played before anyone looks, so that even a still picture has a snake with some bends. */
const HEAD_START = 60;

function giveHeadStart(store: GameStore): void {
  for (let moves = 0; moves < HEAD_START; moves++) store.getState().dispatch({ type: 'tick' });
}

/** A game that fills its parent and plays by itself, for a hero or a waiting screen. It takes no input. */
export const SnakeBackdrop = forwardRef<HTMLDivElement, SnakeBackdropProps>(function SnakeBackdrop(
  { cellSize, ...props },
  ref,
): ReactNode {
  const [options, others] = takeProps<BackdropOptions, typeof props>(CHECKS, props);
  const [look, divProps] = takeProps<LookOptions, typeof others>(LOOK_CHECKS, others);
  const rootRef = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => rootRef.current!, []);

  const grid = useFittedGrid(rootRef, checkCellSize(cellSize || 32, 'cellSize'));
  const isStill = usePrefersStillness();
  const { store, config } = useGameStore(undefined, {
    seed: options.seed,
    modes: options.modes,
    rules: { startLength: 8, ...options.rules, ...grid },
  });
  const mounted = useMountedGame(store, rootRef, BEHAVIOUR);
  const identity = config?.identity;
  useBehaviour(mounted, watchSight);
  useConfig(store, config);
  useBehaviour(mounted, runAutopilot, identity);
  useEffect(() => giveHeadStart(store), [store, identity]);
  useHold(store, isStill || (options.paused ?? false), identity);
  useGameLoop(store);

  return (
    <Root
      {...part('backdrop', divProps)}
      source={store}
      look={look}
      data-fitted={grid && ''}
      aria-hidden
      ref={rootRef}
    >
      <Styles css={css} />
      {grid && <Field />}
    </Root>
  );
});
