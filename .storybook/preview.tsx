import type { Preview } from '@storybook/react-vite';
import { zhCN } from 'react-snake-kit';
import { THEMES } from '../stories/support/themes';

const toolbar = (title: string, icon: string, items: string[]) => ({
  toolbar: { title, icon, items, dynamicTitle: true },
});

export default {
  globalTypes: {
    theme: toolbar('Theme', 'paintbrush', ['default', ...Object.keys(THEMES)]),
    language: toolbar('Language', 'globe', ['English', '简体中文']),
    direction: toolbar('Direction', 'transfer', ['ltr', 'rtl']),
  },
  initialGlobals: { theme: 'default', language: 'English', direction: 'ltr' },
  decorators: [
    (Story, { args, globals }) => (
      <div dir={globals.direction}>
        <Story
          args={{
            ...args,
            theme: args.theme ?? THEMES[globals.theme],
            messages: args.messages ?? (globals.language === 'English' ? undefined : zhCN),
          }}
        />
      </div>
    ),
  ],
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true },
    options: {
      storySort: {
        order: [
          'Play',
          'Getting started',
          'States',
          'Parts',
          'Presets and modes',
          'Tokens',
          'Themes',
          'Recipes',
          'Guides',
        ],
      },
    },
  },
} satisfies Preview;
