import { DirectionPad } from 'react-snake-kit';

import { showing, type PartStory } from '../support/partStories';

export default {
  title: 'Parts/DirectionPad',
  component: DirectionPad,
  tags: ['autodocs'],
  ...showing(() => <DirectionPad style={{ display: 'grid' }} />),
};

/** Made to show here, whatever the pointer. */
export const Default: PartStory = {};
