import type { Meta } from '@storybook/react-vite';
import type { Args } from './controls/controls';
import { renderGame, story } from './support/stories';

export default { title: 'Rules', render: renderGame } satisfies Meta<Args>;

export const SizeAndSpeed = story({ width: 15, height: 11, tickMs: 120 });
export const WrappingEdges = story({ edges: 'wrap' });
export const SeveralFoods = story({ foodCount: 5 }, ['foodValue']);
export const BonusFood = story({ bonusEvery: 2 }, ['bonusTicks', 'bonusValue']);
export const Peaceful = story({ peaceful: true });
export const Levels = story({ levelEvery: 3 }, ['levelTickFactor', 'levelMinTickMs']);
export const SpeedForPoints = story({ speeds: true });
export const TurnsAreSteps = story({ stepOnTurn: true, tickMs: 400 });
export const RandomStart = story({ startArea: 'topLeft' }, ['startDirection', 'seed']);
export const SolidTail = story({ solidTail: true, startLength: 4 });

export const Maze404 = story({ maze: 'notFound' });
export const MazePillars = story({ maze: 'pillars' });
export const MazeRooms = story({ maze: 'rooms' });
export const MazePinwheel = story({ maze: 'pinwheel' });
export const MazeGates = story({ maze: 'gates', edges: 'wrap' });
