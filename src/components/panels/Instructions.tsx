import type { ReactNode } from 'react';
import { useGame, useSnakeGame } from '../../hooks/useGame.js';
import type { Command } from '../../store/commands.js';
import { part, type PartProps } from '../part.js';
import { useLook } from '../root/look.js';
import { rulesInWords } from '../texts/help.js';
import { ByDevice } from './ByDevice.js';
import { HelpSheet } from './HelpSheet.js';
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
      {/* Each is one text node, which a page's translator can replace and React can replace again. */}
      {rulesInWords(rules, modes, messages).map((paragraph, index) => (
        <p key={index} className="rsk-rules">
          {paragraph}
        </p>
      ))}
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
      <HelpSheet>{everything}</HelpSheet>
    </div>
  );
}
