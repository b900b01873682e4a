import { Instructions } from 'react-snake-kit';
import { changed } from '../controls/props';
import { LOW_BOARD, overBoard, story } from '../support/stories';

export default {
  title: 'Parts/Instructions',
  component: Instructions,
  tags: ['autodocs'],
  render: overBoard((args) => <Instructions {...changed(args, 'full')} />),
};

export const Default = story(LOW_BOARD, ['full', 'keys']);
export const InFull = story({ full: true, edges: 'wrap', bonusEvery: 3, ...LOW_BOARD }, ['modes']);
export const ReboundKeys = story({ keys: 'ijkl', ...LOW_BOARD }, ['full']);
