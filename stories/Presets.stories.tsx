import type { Meta } from '@storybook/react-vite';
import type { Args } from './controls/controls';
import { renderGame, story } from './support/stories';

export default { title: 'Presets', render: renderGame } satisfies Meta<Args>;

export const Desktop = story({ preset: 'desktop' }, ['autopilot']);
export const Terminal = story({ preset: 'terminal' }, ['autopilot']);
export const Bricks = story({ preset: 'bricks' }, ['autopilot']);
export const Glyphs = story({ preset: 'glyphs' }, ['autopilot']);
export const Arcade = story({ preset: 'arcade' }, ['autopilot']);
