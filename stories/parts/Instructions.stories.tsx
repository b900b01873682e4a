import { Instructions, terminal } from 'react-snake-kit';
import { round } from '../support/rounds';
import { showing, type PartStory } from '../support/partStories';

export default {
  title: 'Parts/Instructions',
  component: Instructions,
  tags: ['autodocs'],
  ...showing(Instructions),
};

export const Default: PartStory = {};
export const ReboundKeys: PartStory = {
  args: { keys: { up: ['i'], left: ['j'], down: ['k'], right: ['l'], quit: ['q'] } },
};
export const OfAPreset: PartStory = { args: { makeStore: round({ preset: terminal }) } };
