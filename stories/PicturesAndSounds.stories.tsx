import type { Meta } from '@storybook/react-vite';
import type { Args } from './controls/controls';
import { renderGame, story } from './support/stories';

export default { title: 'Pictures and sounds', render: renderGame } satisfies Meta<Args>;

const LARGE_CELLS = { width: 12, height: 12, startLength: 5, tickMs: 200 };

export const OwnPictures = story({ pictures: 'bee', ...LARGE_CELLS }, ['maze', 'autopilot']);
export const Emoji = story({ pictures: 'emoji', maze: 'pillars', startLength: 6 }, ['autopilot']);
export const OnlyTheFood = story({ food: 'pizza', foodCount: 3, ...LARGE_CELLS });
export const Beeps = story({ sound: 'beeps' });
export const OwnSounds = story({ sound: 'files', modes: ['goal'], score: 5 });
