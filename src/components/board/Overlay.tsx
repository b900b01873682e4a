import type { ReactNode } from 'react';
import type { Command } from '../../presets/types.js';
import { isSteering, screenOf } from '../../store/commands.js';
import { CommandButton } from '../panels/CommandButton.js';
import { Instructions } from '../panels/Instructions.js';
import { part, type PartProps } from '../part.js';
import { useView } from '../root/view.js';
import { report } from '../text.js';

/** What the player sees when not steering: a start, a pause, a result, or a preset's screens. */
export function Overlay(props: PartProps): ReactNode {
  const { messages, scene } = useView('<Overlay>');
  if (isSteering(scene)) return null;
  const { game, bot, isRecord, options } = scene;
  const screen = screenOf(scene);

  let name: string = screen ?? game.status;
  let lines = report(scene, messages);
  let commands: Command[] = ['start'];
  if (bot) {
    name = 'demo';
    // A lone button hides the least of the show.
    lines = [];
  } else if (game.status === 'ready') {
    lines = [messages[screen ?? 'ready']];
  } else if (game.status === 'paused') {
    commands = ['resume'];
  } else {
    if (isRecord || !game.cause) name = 'celebration';
    commands = ['playAgain'];
    if (options.preset?.askAgain) {
      lines.push(messages.askAgain);
      commands = ['yes', 'no'];
    }
  }

  return (
    // The card keeps to the half of the board that the head is not in.
    <div
      data-scene={name}
      data-top={!bot && game.head.y > game.rules.height / 2}
      {...part('overlay', props)}
    >
      <div {...part('card')}>
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        {name === 'instructions' && <Instructions />}
        {commands.map((command) => (
          <CommandButton key={command} command={command}>
            {screenOf(scene, 1) && messages.next}
          </CommandButton>
        ))}
      </div>
    </div>
  );
}
