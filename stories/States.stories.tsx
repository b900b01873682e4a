import type { Meta } from '@storybook/react-vite';
import { SnakeGame } from 'react-snake-kit';
import type { Args } from './controls/controls';
import { lookOf } from './controls/props';
import { held, type Moment } from './support/held';
import { MOMENTS } from './support/moments';
import { story, type Story } from './support/stories';

export default {
  title: 'States',
  decorators: (Story) => (
    <>
      <Story />
      <p className="hint">This round is held, so keys and buttons do not change it.</p>
    </>
  ),
} satisfies Meta<Args>;

const state = (moment: Moment): Story => ({
  ...story({}, ['pictures']),
  render: (args, { globals }) => held(moment, <SnakeGame {...lookOf(args, globals)} />),
});

export const Ready = state(MOMENTS.Ready);
export const LeadIn = state(MOMENTS.LeadIn);
export const Running = state(MOMENTS.Running);
export const JustAte = state(MOMENTS.JustAte);
export const Paused = state(MOMENTS.Paused);
export const HitAWall = state(MOMENTS.HitAWall);
export const HitItself = state(MOMENTS.HitItself);
export const Quit = state(MOMENTS.Quit);
export const LifeLost = state(MOMENTS.LifeLost);
export const TimeUp = state(MOMENTS.TimeUp);
export const NewRecord = state(MOMENTS.NewRecord);
export const Won = state(MOMENTS.Won);
export const OneOfTwoWins = state(MOMENTS.OneOfTwoWins);
export const Draw = state(MOMENTS.Draw);
