import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { mazes } from 'react-snake-kit/engine';
import { growTo, round } from './support/rounds';
import { StillGame } from './support/Still';
import { THEMES } from './support/themes';

export default {
  title: 'Themes',
  component: StillGame,
  args: {
    makeStore: round(
      { rules: { maze: mazes.pillars, bonus: { every: 13, ticks: 40, value: 10 } } },
      growTo(16),
    ),
  },
  parameters: { controls: { disable: true } },
} satisfies Meta<typeof StillGame>;

type Story = StoryObj<typeof StillGame>;

const themed = (name: string): Story => ({ args: { theme: THEMES[name] } });

export const FollowsTheHost: Story = {
  args: { theme: 'auto', style: { colorScheme: 'light dark' } },
};
export const Light = themed('light');
export const Dark = themed('dark');
export const HighContrast = themed('highContrast');
export const Lcd = themed('lcd');
export const Desktop = themed('desktop');
export const Terminal = themed('terminal');
export const Bricks = themed('bricks');
export const Glyphs = themed('glyphs');
export const Arcade = themed('arcade');

export const ThreeBrandTokens: Story = {
  args: {
    style: {
      '--snake-accent': '#5b3df5',
      '--snake-surface': '#fffaf2',
      '--snake-text': '#241b4d',
    } as CSSProperties,
  },
};
