import type { ReactNode } from 'react';
import type { GameState } from '../../engine/types.js';
import { part, type Style } from '../part.js';
import { useShown } from '../root/look.js';

/** The ring runs down in so many steps, so that it does not render at every tick. */
const STEPS = 12;

/** A ring that shows how much of an item's time is left. */
export function Timer({ shareLeft }: { shareLeft: (game: GameState) => number }): ReactNode {
  const steps = useShown(({ game }) => Math.ceil(shareLeft(game) * STEPS));
  const style: Style = { '--_left': steps / STEPS };
  return <span {...part('timer')} style={style} />;
}
