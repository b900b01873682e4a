import type { Shape } from '../../engine/picture.js';
import type { Command } from '../../store/commands.js';

/** A line drawing in the colour of the text. */
export const icon = (d: string): Shape[] => [{ d, color: 'currentColor', line: 2.4 }];

const PLAY = 'M8 5v14l11-7z';
const AGAIN = 'M5 13a7 7 0 1 0 2.5-6.3L4.5 9m0-4.5V9H9';

export const COMMAND_ICONS: Record<Command, string> = {
  up: 'm6 15 6-6 6 6',
  down: 'm6 9 6 6 6-6',
  left: 'm15 6-6 6 6 6',
  right: 'm9 6 6 6-6 6',
  start: PLAY,
  resume: 'M5 6v12m5-12v12l9-6z',
  pause: 'M9 6v12m6-12v12',
  restart: AGAIN,
  playAgain: AGAIN,
  quit: 'M7 7h10v10H7z',
  faster: 'm6 7 5 5-5 5m7-10 5 5-5 5',
  slower: 'm18 7-5 5 5 5M11 7l-5 5 5 5',
  yes: 'm5 13 5 5 9-11',
  no: 'm6 6 12 12m0-12L6 18',
};
