import type { Meta } from '@storybook/react-vite';
import type { ModeName } from './controls/catalogue';
import { MODE_OPTIONS, type Args } from './controls/controls';
import { renderGame, story, type Story } from './support/stories';

export default { title: 'Modes', render: renderGame } satisfies Meta<Args>;

const ofModes = (...modes: ModeName[]): Story =>
  story({ modes }, [...modes.flatMap((mode) => MODE_OPTIONS[mode] ?? []), 'tickMs', 'autopilot']);

export const FoodKinds = ofModes('foodKinds');
export const InOrder = ofModes('inOrder');
export const TimeLimit = ofModes('timeLimit');
export const Goal = ofModes('goal');
export const Lives = ofModes('lives');
export const Stages = ofModes('stages');
export const PowerUps = ofModes('powerUps');
export const Portals = ofModes('portals');
export const GrowingWalls = ofModes('growingWalls');
export const MovingFood = ofModes('movingFood');
export const LockedFood = ofModes('lockedFood');
export const Statues = ofModes('statues');
export const Mines = ofModes('mines');
export const SwapEnds = ofModes('swapEnds');
export const Magnet = ofModes('magnet');
export const Darkness = ofModes('darkness');
export const TwoPlayers = ofModes('twoPlayers');
export const Rival = ofModes('rival');
export const Mixed = ofModes('portals', 'powerUps', 'lives');
