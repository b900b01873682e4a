import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeGame } from 'react-snake-kit';
import { playBriefly } from '../support/checks';

export default {
  title: 'Parts/SnakeGame',
  component: SnakeGame,
  tags: ['autodocs'],
} satisfies Meta;

export const Default: StoryObj<typeof SnakeGame> = { play: playBriefly };
export const WithoutPanel: StoryObj<typeof SnakeGame> = {
  args: { panel: null, instructions: null },
  play: playBriefly,
};
