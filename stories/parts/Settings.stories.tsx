import { Settings } from 'react-snake-kit';
import { expect } from 'storybook/test';
import { expectStatus } from '../support/checks';
import { showing, type PartStory } from '../support/partStories';

export default {
  title: 'Parts/Settings',
  component: Settings,
  tags: ['autodocs'],
  ...showing(Settings),
};

export const Default: PartStory = {
  async play({ canvas, canvasElement, userEvent }) {
    const foods = canvas.getAllByRole('combobox').at(-1)!;
    await userEvent.selectOptions(foods, canvas.getByRole('option', { name: '3' }));
    await expect(foods).toHaveDisplayValue('3');
    await expectStatus(canvasElement, 'ready');
  },
};
