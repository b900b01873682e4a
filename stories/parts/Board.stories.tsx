import { Board } from 'react-snake-kit';
import { overBoard, story } from '../support/stories';

export default {
  title: 'Parts/Board',
  component: Board,
  tags: ['autodocs'],
  render: overBoard(() => null),
};

export const Default = story({}, ['width', 'height', 'food', 'overlay']);
export const Maze = story({ maze: 'rooms', overlay: false });
export const EmojiFood = story({ food: 'pizza', width: 10, height: 10, foodCount: 3 });
export const ImageFood = story({ food: 'image', width: 10, height: 10, foodCount: 3 });
