import type { Meta, StoryContext } from '@storybook/react-vite';
import { createElement } from 'react';
import 'react-snake-kit/element';
import { attributesOf, scriptTagOf } from './code/scriptTag';
import type { Args } from './controls/controls';
import { story } from './support/stories';

const transform = (_: string, { args, globals }: StoryContext<Args>): string =>
  scriptTagOf(attributesOf(args, globals));

export default {
  title: 'Script tag',
  render: (args, { globals }) => createElement('snake-game', attributesOf(args, globals)),
  parameters: { docs: { source: { language: 'html', transform } } },
} satisfies Meta<Args>;

export const ScriptTag = {
  name: 'Script tag',
  ...story({ width: 15, height: 15, modes: ['portals', 'lives'] }, [
    'preset',
    'edges',
    'tickMs',
    'count',
    'seed',
  ]),
};
