import type { ReactNode } from 'react';
import { hasEnded } from '../../engine/reducer.js';
import type { Command } from '../../presets/types.js';
import { screenOf } from '../../store/commands.js';
import { useSnakeGame } from '../../store/context.js';
import { CommandButton } from '../panels/CommandButton.js';
import { Instructions } from '../panels/Instructions.js';
import { part, type PartProps } from '../part.js';
import { useView } from '../root/view.js';
import { report } from '../text.js';

/** What the player sees when not steering: a start, a pause, a result, or a preset's screens. */
export function Overlay(props: PartProps): ReactNode {
  const { messages, preset } = useView('<Overlay>');
  const isDemo = useSnakeGame(({ bot }) => !!bot);
  const state = useSnakeGame((state) => !state.bot && state.game.status !== 'running' && state);

  let scene = 'demo';
  let lines = [messages.demoHint];
  let commands: Command[] = ['start'];
  if (state) {
    const { game, isRecord } = state;
    const screen = screenOf(state);
    scene = screen ?? game.status;
    lines = game.status === 'ready' ? [messages[screen ?? 'readyHint']] : report(state, messages);
    if (game.status === 'paused') commands = ['resume'];
    if (hasEnded(game)) {
      if (isRecord || !game.cause) scene = 'celebration';
      if (preset?.askAgain) lines.push(messages.askAgain);
      commands = preset?.askAgain ? ['yes', 'no'] : ['playAgain'];
    }
  } else if (!isDemo) return null;

  return (
    // The card keeps to the half of the board that the head is not in.
    <div
      data-scene={scene}
      data-top={state && state.game.head.y > state.game.rules.height / 2}
      {...part('overlay', props)}
    >
      <div {...part('card')}>
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        {scene === 'instructions' && <Instructions />}
        {commands.map((command) => (
          <CommandButton key={command} command={command}>
            {state && screenOf(state, 1) ? messages.next : null}
          </CommandButton>
        ))}
      </div>
    </div>
  );
}
