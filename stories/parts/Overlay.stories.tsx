import { Overlay, terminal } from 'react-snake-kit';
import { act, goStraight, growTo, round } from '../support/rounds';
import { showing, type PartStory } from '../support/partStories';

export default {
  title: 'Parts/Overlay',
  component: Overlay,
  tags: ['autodocs'],
  ...showing(Overlay),
};

export const Ready: PartStory = { args: { makeStore: round({}) } };
export const Paused: PartStory = { args: { makeStore: round({}, act('start'), act('pause')) } };
export const Over: PartStory = { args: { makeStore: round({}, growTo(9), goStraight) } };
export const AskingAgain: PartStory = {
  args: { makeStore: round({ preset: terminal }, goStraight) },
};
