import { ScorePanel } from 'react-snake-kit';
import { LOW_BOARD, overBoard, story } from '../support/stories';

export default {
  title: 'Parts/ScorePanel',
  component: ScorePanel,
  tags: ['autodocs'],
  render: overBoard(() => <ScorePanel />),
};

export const Default = story(LOW_BOARD, ['autopilot']);
export const WithSpeeds = story({ speeds: true, ...LOW_BOARD });
export const WithLevels = story({ levelEvery: 2, ...LOW_BOARD }, ['autopilot']);
export const WithBonus = story({ bonusEvery: 1, ...LOW_BOARD }, ['autopilot']);
export const WithModes = story({ modes: ['lives', 'timeLimit'], ...LOW_BOARD });
