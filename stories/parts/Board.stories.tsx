import type { Meta, StoryObj } from '@storybook/react-vite';
import { Board, type BoardProps } from 'react-snake-kit';
import { mazes } from 'react-snake-kit/engine';
import { growTo, round } from '../support/rounds';
import { StillParts, type StillProps } from '../support/Still';

type Args = BoardProps & Pick<StillProps, 'makeStore' | 'theme' | 'messages'>;

export default {
  title: 'Parts/Board',
  component: Board,
  tags: ['autodocs'],
  args: { makeStore: round({}, growTo(24)) },
  argTypes: { makeStore: { table: { disable: true } }, food: { control: 'text' } },
  render: ({ food, overlay, ...provider }) => (
    <StillParts {...provider}>
      <Board food={food} overlay={overlay} />
    </StillParts>
  ),
} satisfies Meta<Args>;

const PEAR = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" fill="#a87b00"><circle cx="5" cy="6.6" r="3.2"/><circle cx="5" cy="3.2" r="2"/></svg>')}`;

export const Default: StoryObj<Args> = {};
export const Maze: StoryObj<Args> = {
  args: { makeStore: round({ rules: { maze: mazes.rooms } }, growTo(24)) },
};
export const EmojiFood: StoryObj<Args> = {
  args: {
    food: '🍕',
    makeStore: round({ rules: { width: 10, height: 10, foodCount: 3 } }, growTo(8)),
  },
};
export const ImageFood: StoryObj<Args> = {
  args: { ...EmojiFood.args, food: <img src={PEAR} alt="" /> },
};
