import { useState, type ReactNode } from 'react';
import { SnakeGame, SnakeProvider, type GameStore, type SnakeGameProps } from 'react-snake-kit';

export interface StillProps extends SnakeGameProps {
  makeStore: () => GameStore;
}

const HOLD_STILL = { clock: 'manual', autoPause: false, storage: false } as const;

/** The whole game, held at one state. */
export function StillGame({ makeStore, ...props }: StillProps): ReactNode {
  const [store] = useState(makeStore);
  return <SnakeGame store={store} {...HOLD_STILL} {...props} />;
}

/** Some parts on their own, held at one state. */
export function StillParts({ makeStore, ...props }: StillProps): ReactNode {
  const [store] = useState(makeStore);
  return <SnakeProvider store={store} {...HOLD_STILL} {...props} />;
}
