import type { Meta, StoryObj } from '@storybook/react-vite';
import { createAutopilot } from 'react-snake-kit/engine';
import { expect } from 'storybook/test';
import { partIn } from './support/checks';
import { act, goInCircles, goStraight, growTo, round, steerUntil } from './support/rounds';
import { StillGame, type StillProps } from './support/Still';

export default {
  title: 'States',
  component: StillGame,
  parameters: { controls: { disable: true } },
} satisfies Meta;

/** `says` is what the live region must tell of the state. */
const state = (says: RegExp, makeStore: StillProps['makeStore']): StoryObj<typeof StillGame> => ({
  args: { makeStore },
  async play({ canvasElement }) {
    await expect(partIn(canvasElement, 'announcer').textContent).toMatch(says);
  },
});

const wander = steerUntil(createAutopilot(), ({ steps }) => steps === 230);
// A first, longer round sets the best score that the second does not reach.
const afterBetterRound = [growTo(20), act('restart'), growTo(12)];

export const Ready = state(/^$/, round({}));
export const Running = state(/^Score|^得分/, round({}, wander));
export const JustAte = state(/6$/, round({}, growTo(9)));
export const Paused = state(/Paused|已暂停/, round({}, ...afterBetterRound, act('pause')));
export const HitAWall = state(/wall|墙/, round({}, ...afterBetterRound, goStraight));
export const HitItself = state(/yourself|自己/, round({}, ...afterBetterRound, goInCircles));
export const Quit = state(/quit|退出/, round({}, ...afterBetterRound, act('quit')));
export const NewRecord = state(/record|纪录/, round({}, growTo(15), goStraight));
export const Won = state(/win|赢/, round({ rules: { width: 8, height: 8 } }, growTo(64)));
