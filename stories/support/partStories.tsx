import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { growTo, round } from './rounds';
import { StillParts, type StillProps } from './Still';

export type PartStory = StoryObj<StillProps>;

/** What the stories of a part share: the part alone, inside a provider that holds still. */
export const showing = (Part: ComponentType): Meta<StillProps> => ({
  args: { makeStore: round({}, growTo(10)) },
  argTypes: { makeStore: { table: { disable: true } } },
  render: (args) => (
    <StillParts style={{ width: 300 }} {...args}>
      <Part />
    </StillParts>
  ),
});
