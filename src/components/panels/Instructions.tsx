import type { ReactNode } from 'react';
import { isDirection } from '../../engine/geometry.js';
import { part, type PartProps } from '../part.js';
import { useView } from '../root/view.js';
import { keyLabel } from '../text.js';

/** The keys that are bound, how to score, and how a round ends. */
export function Instructions(props: PartProps): ReactNode {
  const { messages, bindings, scene } = useView('<Instructions>');
  const { peaceful, edges, maze } = scene.game.rules;
  const ending = edges === 'walls' || maze ? messages.endsOnWall : messages.endsOnSelf;

  // The directions share a row, in which the first key of each comes before the second of any.
  const rows: Record<string, string[][]> = {};
  for (const [command, keys] of bindings) {
    const sets = (rows[messages[isDirection(command) ? 'steer' : command]] ??= []);
    keys.forEach((key, set) => (sets[set] ??= []).push(keyLabel(key, messages)));
  }

  return (
    <div {...part('instructions', props)}>
      {Object.entries(rows).map(([label, sets]) => (
        <p key={label}>
          <span>{label}</span>
          {sets.map((keys, set) => (
            <kbd key={set}>{keys.join(' ')}</kbd>
          ))}
        </p>
      ))}
      {messages.howToScore} {peaceful ? messages.endsPeacefully : ending}
    </div>
  );
}
