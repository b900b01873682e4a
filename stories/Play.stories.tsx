import type { Meta, StoryObj } from '@storybook/react-vite';
import { beeps, Settings, SnakeGame } from 'react-snake-kit';
import { fn } from 'storybook/test';
import { playBriefly } from './support/checks';
import { createAutopilot } from 'react-snake-kit/engine';
import { PRESETS, THEMES } from './support/themes';

const choice = (mapping: object) => ({
  control: 'select' as const,
  options: Object.keys(mapping),
  mapping,
});

export default {
  title: 'Play',
  component: SnakeGame,
  args: { onStart: fn(), onEat: fn(), onGameOver: fn(), onStatusChange: fn() },
  argTypes: {
    preset: choice(PRESETS),
    theme: choice(THEMES),
    sound: choice({ beeps }),
    autopilot: choice({ createAutopilot }),
    food: { control: 'text' },
    ...Object.fromEntries(
      ['store', 'panel', 'instructions', 'overlay', 'children', 'storage'].map((name) => [
        name,
        { control: false },
      ]),
    ),
  },
} satisfies Meta<typeof SnakeGame>;

export const Play: StoryObj<typeof SnakeGame> = {
  args: { rules: { foodCount: 1 }, sound: beeps },
  render: (args) => (
    <SnakeGame {...args}>
      <Settings />
    </SnakeGame>
  ),
  play: playBriefly,
};
