import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, waitFor } from 'storybook/test';
import { DailyChallenge } from './recipes/DailyChallenge';
import { HostButtons } from './recipes/HostButtons';
import { LoadingScreen } from './recipes/LoadingScreen';
import { NotFound } from './recipes/NotFound';
import { OwnPanel } from './recipes/OwnPanel';
import { SnakeDialog } from './recipes/SnakeDialog';
import { expectStatus, partIn, playBriefly } from './support/checks';

export default { title: 'Recipes', parameters: { controls: { disable: true } } } satisfies Meta;

export const NotFoundPage: StoryObj = {
  name: '404 page',
  render: () => <NotFound />,
  async play({ canvasElement, userEvent }) {
    await userEvent.keyboard('{ArrowRight}');
    await expectStatus(canvasElement, 'running');
    await userEvent.keyboard('r');
  },
};

function SlowApp(): ReactNode {
  const [isLoading, setLoading] = useState(true);
  return (
    <>
      <button onClick={() => setLoading(!isLoading)}>
        {isLoading ? 'Finish loading' : 'Load again'}
      </button>
      <LoadingScreen isLoading={isLoading}>
        <h1>Your app</h1>
      </LoadingScreen>
    </>
  );
}

export const Loading: StoryObj = {
  name: 'Loading screen',
  render: () => <SlowApp />,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(partIn(canvasElement, 'board'));
    await userEvent.click(canvas.getByText('Finish loading'));
    await expect(canvas.queryByText('Your app')).toBeNull();
    await userEvent.click(partIn(canvasElement, 'board'));
    await expect(await canvas.findByText('Your app', {}, { timeout: 5000 })).toBeVisible();
    await userEvent.click(canvas.getByText('Load again'));
  },
};

export const Dialog: StoryObj = {
  render: () => <SnakeDialog />,
  async play(context) {
    await context.userEvent.click(context.canvas.getByText('Take a break'));
    await waitFor(() => expect(partIn(context.canvasElement, 'board')).toHaveFocus());
    await playBriefly(context);
  },
};

export const YourOwnPanel: StoryObj = { render: () => <OwnPanel />, play: playBriefly };

export const Daily: StoryObj = {
  name: 'Daily challenge',
  render: () => <DailyChallenge date={new Date().toISOString().slice(0, 10)} />,
  play: playBriefly,
};

export const YourOwnButtons: StoryObj = {
  render: () => <HostButtons />,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByText('Go'));
    await expectStatus(canvasElement, 'running');
    await expect(partIn(canvasElement, 'board')).toHaveFocus();
    await userEvent.click(canvas.getByText('Hold on'));
    await expectStatus(canvasElement, 'paused');
  },
};
