import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { useArgs } from 'storybook/preview-api';
import type { Args } from './controls/controls';
import { lookOf, type Look } from './controls/props';
import { AllStates } from './tools/AllStates';
import { FrontPage } from './tools/front/FrontPage';
import type { Plan } from './tools/playground/plan';
import { Playground as PlaygroundPage } from './tools/playground/Playground';
import { BRANDS, type Design } from './tools/theme/Pickers';
import { ThemeBuilder as BuilderPage } from './tools/theme/ThemeBuilder';
import { Tokens as TokensPage } from './tools/theme/Tokens';

export default {
  title: 'Tools',
  // A tool has its own controls and code, so the manager shows it without the panel.
  tags: ['tool'],
} satisfies Meta<Args>;

const inLook = (Page: ComponentType<{ look: Look }>): StoryObj<Args> => ({
  render: (args, { globals }) => <Page look={lookOf(args, globals)} />,
});

/** The choices of these two are args, and so are part of the address. */
export const Playground: StoryObj<Plan> = {
  args: { walls: '' },
  argTypes: { walls: { type: 'string' } },
  render: function Render(args, { globals }) {
    const [, updateArgs] = useArgs();
    return <PlaygroundPage initial={args} globals={globals} onChange={updateArgs} />;
  },
};

export const ThemeBuilder: StoryObj<Args & { design: Design }> = {
  args: { design: BRANDS.Ocean },
  render: function Render(args, { globals }) {
    const [, updateArgs] = useArgs();
    const { messages } = lookOf(args, globals);
    const keep = (design: Design): void => updateArgs({ design });
    return <BuilderPage initial={args.design} messages={messages} onChange={keep} />;
  },
};

export const Tokens = inLook(TokensPage);
export const EveryState = inLook(AllStates);

/** Welcome.mdx shows it, at the top of the sidebar. */
export const Welcome = { ...inLook(FrontPage), tags: ['!dev'] };
