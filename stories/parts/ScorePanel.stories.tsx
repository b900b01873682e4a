import { arcade, ScorePanel, terminal } from 'react-snake-kit';
import { growTo, round } from '../support/rounds';
import { showing, type PartStory } from '../support/partStories';

export default {
  title: 'Parts/ScorePanel',
  component: ScorePanel,
  tags: ['autodocs'],
  ...showing(ScorePanel),
};

export const Default: PartStory = {};
export const WithSpeeds: PartStory = {
  args: { makeStore: round({ rules: terminal.rules }, growTo(9)) },
};
export const WithLevels: PartStory = {
  args: { makeStore: round({ rules: arcade.rules }, growTo(15)) },
};
export const WithBonus: PartStory = {
  args: { makeStore: round({ rules: { bonus: { every: 2, ticks: 40, value: 10 } } }, growTo(5)) },
};
