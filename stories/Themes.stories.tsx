import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'react-snake-kit';
import type { Args } from './controls/controls';
import { lookOf } from './controls/props';
import { renderGame, story, type Story } from './support/stories';

export default { title: 'Themes', render: renderGame } satisfies Meta<Args>;

/** Walls, food and some length show more of a theme than an empty board does. */
const themed = (theme: Args['theme']): Story =>
  story({ theme, maze: 'pillars', foodCount: 3, startLength: 6 }, ['autopilot']);

export const FollowsTheHost = themed('auto');
export const Light = themed('light');
export const Dark = themed('dark');
export const Neon = themed('neon');
export const Reef = themed('reef');
export const Candy = themed('candy');
export const HighContrast = themed('highContrast');
export const Lcd = { name: 'LCD', ...themed('lcd') };
export const Desktop = themed('desktop');
export const Terminal = themed('terminal');
export const Bricks = themed('bricks');
export const Glyphs = themed('glyphs');
export const Arcade = themed('arcade');

const COLOUR = { control: 'color', type: 'string', table: { category: 'Look' } } as const;

export const ThreeBrandTokens: StoryObj<Args & Record<'accent' | 'surface' | 'text', string>> = {
  args: { accent: '#5b3df5', surface: '#fffaf2', text: '#241b4d' },
  argTypes: { accent: COLOUR, surface: COLOUR, text: COLOUR },
  parameters: { controls: { include: ['accent', 'surface', 'text', 'messages'] } },
  render: ({ accent, surface, text, ...args }, { globals }) => (
    <SnakeGame {...lookOf(args, globals)} theme={{ accent, surface, text }} />
  ),
};
