import type { Meta, StoryObj } from '@storybook/react-vite';
import { SnakeReplay } from 'react-snake-kit';
import replays from '../../tests/fixtures/replays-v1.json';
import { expectStatus } from '../support/checks';

export default {
  title: 'Parts/SnakeReplay',
  component: SnakeReplay,
  tags: ['autodocs'],
} satisfies Meta;

export const Default: StoryObj<typeof SnakeReplay> = {
  args: { replay: replays.default.replay },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expectStatus(canvasElement, 'running');
    await userEvent.click(canvas.getByRole('button'));
    await expectStatus(canvasElement, 'paused');
  },
};

export const CutShort: StoryObj<typeof SnakeReplay> = {
  args: { replay: replays.default.replay.slice(0, 90) },
};
