import type { ReactNode } from 'react';
import { useSnakeGame } from '../../store/context.js';
import { part } from '../part.js';
import { report } from '../text.js';
import { useView } from './view.js';

/** The game's one live region. */
export function Announcer(): ReactNode {
  const { messages } = useView();
  return (
    <div {...part('announcer')} role="status" aria-live="polite">
      {useSnakeGame((state) => !state.bot && report(state, messages).join(', '))}
    </div>
  );
}
