import { useEffect, useRef, type ReactNode } from 'react';
import { useGame, useSnakeGame } from '../../hooks/useGame.js';
import { comesFrom, listen, stopAll } from '../../input/dom.js';
import { isSteering } from '../../store/selectors.js';
import { part } from '../part.js';
import { useLook } from '../root/look.js';

/** Opening it pauses the round. Play closes it, and so do Esc and a press anywhere else. */
export function HelpSheet({ children }: { children: ReactNode }): ReactNode {
  const { store } = useGame();
  const { messages } = useLook();
  const isSteered = useSnakeGame(isSteering);
  const detailsRef = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (isSteered) detailsRef.current!.open = false;
  }, [isSteered]);
  useEffect(() => {
    const details = detailsRef.current!;
    const root = details.closest('.rsk-game')!;
    return stopAll([
      listen(details.ownerDocument, 'pointerdown', (event) => {
        if (!comesFrom(event, '.rsk-more')) details.open = false;
      }),
      listen(root, 'keydown', (event) => {
        if (event.key !== 'Escape' || !details.open) return;
        // It closes the help, and not a host's dialog too.
        event.preventDefault();
        details.open = false;
        details.querySelector('summary')?.focus();
      }),
    ]);
  }, []);

  return (
    <details className="rsk-more" ref={detailsRef}>
      <summary
        {...part('helpButton')}
        aria-label={messages.instructions}
        title={messages.instructions}
        onClick={() => isSteered && store.getState().dispatch({ type: 'pause' })}
      >
        ?
      </summary>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must take focus */}
      <div {...part('sheet')} tabIndex={0}>
        {children}
      </div>
    </details>
  );
}
