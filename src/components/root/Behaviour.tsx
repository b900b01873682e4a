import { useEffect, useRef } from 'react';
import type { BehaviourProps } from '../../hooks/types.js';
import { useDuties } from '../../hooks/useDuties.js';
import { useGameLoop } from '../../hooks/useGameLoop.js';
import type { Bindings } from '../../input/bindings.js';
import type { GameStore, GameStoreOptions } from '../../store/types.js';

interface Wiring {
  store: GameStore;
  rootRef: { current: HTMLElement | null };
  bindings: Bindings;
  /** Missing when the host brings its own store. */
  options?: GameStoreOptions;
}

/**
 * Every effect of a game. It is the root's first child, so all of them are in place before any
 * effect of the host's own children can dispatch.
 */
export function Behaviour(props: BehaviourProps & Wiring): null {
  const { store, rootRef, options, clock, paused } = props;
  const applied = useRef('');

  useDuties(store, rootRef, props);
  useGameLoop(clock === 'manual' ? null : store);

  // This also shuffles the first game, which a server rendered with the fixed seed.
  useEffect(() => {
    const value = JSON.stringify(
      options && { ...options, rules: Object.entries({ ...options.rules }).sort() },
    );
    if (options && applied.current !== value) store.getState().configure(options);
    applied.current = value;
  }, [store, options]);

  useEffect(() => {
    store.setState({ isHeld: !!paused });
    if (paused) store.getState().dispatch({ type: 'pause' });
    return () => store.setState({ isHeld: false });
  }, [store, paused]);

  return null;
}
