import { SnakeGame } from 'react-snake-kit';
import { renderGame, story } from '../support/stories';

export default {
  title: 'Parts/SnakeGame',
  component: SnakeGame,
  tags: ['autodocs'],
  render: renderGame,
};

export const Default = story({}, ['preset', 'seed', 'paused', 'smooth', 'keyboard', 'sound']);
export const BoardOnly = story({ panel: false, instructions: false }, ['overlay']);
export const Autopilot = story({ autopilot: true, width: 12, height: 12, tickMs: 90 });
export const Callbacks = story({ callbacks: true });
