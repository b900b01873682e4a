import { useEffect, useRef, type ReactNode } from 'react';
import { useGame, useSnakeGame } from '../../hooks/useGame.js';
import { comesFrom, listen, stopAll } from '../../input/dom.js';
import type { Command } from '../../store/commands.js';
import { isSteering } from '../../store/selectors.js';
import { part, type PartProps } from '../part.js';
import { useLook } from '../root/look.js';
import { rulesInWords } from '../texts/help.js';
import { ByDevice } from './ByDevice.js';
import { keyRows, type KeyRow } from './keyRows.js';

/** The props of `<Instructions>`. Other `div` props go to its element. */
export interface InstructionsProps extends PartProps {
  /** Shows all the keys and rules at once, in place of one line and a button for the rest. */
  full?: boolean | undefined;
}

const IN_BRIEF: (Command | 'steer')[] = ['steer', 'pause', 'restart'];

const keysOf = (rows: KeyRow[]): ReactNode =>
  rows.map(({ label, sets }) => (
    <p key={label} className="rsk-keyRow">
      <span className="rsk-does">{label}</span>
      {sets.map((keys, set) => (
        <kbd key={set} {...part('key')}>
          {keys.join(' ')}
        </kbd>
      ))}
    </p>
  ));

/** Opening it pauses the round. Play closes it, and so do Esc and a press anywhere else. */
function Unfolding({ children }: { children: ReactNode }): ReactNode {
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

/** How to steer with the device at hand, and a press away, every key and rule in force. */
export function Instructions({ full, ...props }: InstructionsProps): ReactNode {
  const { bindings } = useGame('<Instructions>');
  const { messages } = useLook();
  const rules = useSnakeGame(({ game }) => game.rules);
  const modes = useSnakeGame((state) => state.modes);
  const rows = keyRows(bindings, modes, messages);
  const brief = rows
    .filter(({ command }) => IN_BRIEF.includes(command))
    .slice(0, IN_BRIEF.length)
    .map((row) => ({ ...row, sets: row.sets.slice(0, 1) }));

  const everything = (
    <div className="rsk-manual">
      <ByDevice keys={keysOf(rows)} />
      {/* One text node, which a page's translator can replace and React can then replace again. */}
      <p className="rsk-rules">{rulesInWords(rules, modes, messages).join(' ')}</p>
    </div>
  );

  if (full) {
    return (
      // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must take focus
      <div tabIndex={0} {...part('instructions', props)} data-full>
        {everything}
      </div>
    );
  }
  return (
    <div {...part('instructions', props)}>
      <div className="rsk-brief">
        <ByDevice keys={keysOf(brief)} />
      </div>
      <Unfolding>{everything}</Unfolding>
    </div>
  );
}
