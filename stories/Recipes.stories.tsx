import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import type { Args } from './controls/controls';
import { lookOf, type Look } from './controls/props';
import { LeaderboardInOnePage } from './examples/LeaderboardInOnePage';
import { PromotionInOnePage } from './examples/PromotionInOnePage';
import { SlowApp } from './examples/SlowApp';
import { AcrossReload } from './recipes/AcrossReload';
import { DailyChallenge } from './recipes/DailyChallenge';
import { Hero } from './recipes/Hero';
import { HostButtons } from './recipes/HostButtons';
import { NotFound } from './recipes/NotFound';
import { OwnPanel } from './recipes/OwnPanel';
import { Portfolio } from './recipes/Portfolio';
import { SnakeDialog } from './recipes/SnakeDialog';
import { story, type Story } from './support/stories';

export default { title: 'Recipes' } satisfies Meta<Args>;

const recipe = (Recipe: ComponentType<Look>): Story => ({
  ...story(),
  render: (args, { globals }) => <Recipe {...lookOf(args, globals)} />,
});

export const NotFoundPage = { name: '404 page', ...recipe(NotFound) };
export const LoadingScreen = recipe(SlowApp);
export const Dialog = recipe(SnakeDialog);
export const HeroBackdrop = recipe(Hero);
export const Promotion = recipe(PromotionInOnePage);
export const Leaderboard = recipe(LeaderboardInOnePage);
export const AcrossAReload = recipe(AcrossReload);
export const YourOwnPanel = recipe(OwnPanel);
export const YourOwnButtons = recipe(HostButtons);

export const EatMyName: Story = {
  ...story({ name: 'Ada Lovelace' }),
  name: 'Portfolio',
  argTypes: { name: { description: 'The name to eat' } },
  render: (args, { globals }) => <Portfolio name={args.name} {...lookOf(args, globals)} />,
};

export const Daily: StoryObj<Args & { date: string }> = {
  name: 'Daily challenge',
  args: { date: new Date().toISOString().slice(0, 10) },
  argTypes: { date: { control: 'text', type: 'string' } },
  parameters: { controls: { include: ['date', 'theme', 'messages'] } },
  render: (args, { globals }) => <DailyChallenge date={args.date} {...lookOf(args, globals)} />,
};
