import type { Meta } from '@storybook/react-vite';
import { GAME_CONTROLS, type Args } from './controls/controls';
import { renderGame, story } from './support/stories';

export default { title: 'Play', render: renderGame } satisfies Meta<Args>;

export const Play = story({ sound: 'beeps', settings: true }, GAME_CONTROLS);
