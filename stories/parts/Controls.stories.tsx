import { Controls } from 'react-snake-kit';
import { LOW_BOARD, overBoard, story } from '../support/stories';

export default {
  title: 'Parts/Controls',
  component: Controls,
  tags: ['autodocs'],
  render: overBoard(() => <Controls />),
};

export const Default = story(LOW_BOARD);
export const WithSound = story({ sound: 'beeps', ...LOW_BOARD });
export const WithSpeeds = story({ speeds: true, ...LOW_BOARD });
