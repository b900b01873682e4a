import { beeps, Controls } from 'react-snake-kit';
import { expectStatus } from '../support/checks';
import { showing, type PartStory } from '../support/partStories';

export default {
  title: 'Parts/Controls',
  component: Controls,
  tags: ['autodocs'],
  ...showing(Controls),
};

export const Default: PartStory = {
  async play({ canvas, canvasElement, userEvent }) {
    const [pause] = canvas.getAllByRole('button');
    await userEvent.click(pause);
    await expectStatus(canvasElement, 'paused');
    await userEvent.click(pause);
    await expectStatus(canvasElement, 'running');
  },
};
export const WithSound: PartStory = { args: { sound: beeps } };
