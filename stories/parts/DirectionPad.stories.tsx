import { DirectionPad } from 'react-snake-kit';
import { LOW_BOARD, overBoard, story } from '../support/stories';

export default {
  title: 'Parts/DirectionPad',
  component: DirectionPad,
  tags: ['autodocs'],
  render: overBoard(() => <DirectionPad style={{ display: 'grid' }} />),
};

/** It shows by itself only on a touch screen. The style makes it show here, whatever the pointer. */
export const Default = story(LOW_BOARD);
