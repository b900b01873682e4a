import { createGameStore, type GameStore, type GameStoreOptions } from 'react-snake-kit';
import {
  createAutopilot,
  type Direction,
  type GameAction,
  type GameState,
} from 'react-snake-kit/engine';

type Step = (store: GameStore) => void;

/** What makes a store whose round was really played up to some point. */
export const round =
  (options: GameStoreOptions, ...steps: Step[]) =>
  (): GameStore => {
    const store = createGameStore({ seed: 12, ...options });
    for (const step of steps) step(store);
    return store;
  };

export const act =
  (type: Exclude<GameAction['type'], 'turn'>): Step =>
  (store) =>
    store.getState().dispatch({ type });

/** Starts, and moves as `steer` says until `isDone` or the end of the round. */
export const steerUntil =
  (
    steer: (game: GameState) => Direction,
    isDone: (game: GameState) => boolean = () => false,
  ): Step =>
  (store) => {
    const { dispatch } = store.getState();
    dispatch({ type: 'start' });
    for (
      let { game } = store.getState();
      game.status === 'running' && !isDone(game);
      { game } = store.getState()
    ) {
      dispatch({ type: 'turn', direction: steer(game) });
      if (store.getState().game.steps === game.steps) dispatch({ type: 'tick' });
    }
  };

export const growTo =
  (length: number): Step =>
  (store) =>
    steerUntil(createAutopilot(), (game) => game.length >= length)(store);

export const goStraight = steerUntil(({ direction }) => direction);

const CLOCKWISE: Record<Direction, Direction> = {
  right: 'down',
  down: 'left',
  left: 'up',
  up: 'right',
};
export const goInCircles = steerUntil(({ direction }) => CLOCKWISE[direction]);
