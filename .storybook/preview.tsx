import type { Preview, StoryContext } from '@storybook/react-vite';
import { codeOf } from '../stories/code/codeOf';
import { THEMES } from '../stories/controls/catalogue';
import { ARG_TYPES, INITIAL_ARGS } from '../stories/controls/controls';
import { elementOf, hostPage } from '../stories/support/hostPage';
import { PartPage } from '../stories/support/PartPage';
import './preview.css';

const toolbar = <Icon extends string>(
  icon: Icon,
  description: string,
  titles: Record<string, string>,
) => ({
  description,
  toolbar: {
    icon,
    items: Object.entries(titles).map(([value, title]) => ({ value, title })),
    dynamicTitle: true,
  },
});

const transform = (_: string, context: StoryContext): Promise<string> =>
  codeOf(() => elementOf(context));

export default {
  globalTypes: {
    theme: toolbar('paintbrush', 'Theme', {
      default: 'Theme',
      ...Object.fromEntries(Object.keys(THEMES).map((name) => [name, name])),
    }),
    language: toolbar('globe', 'Language', { en: 'English', 'zh-CN': '简体中文' }),
    scheme: toolbar('mirror', "The host's colours", { light: 'Light', dark: 'Dark' }),
    direction: toolbar('transfer', 'Direction', { ltr: 'LTR', rtl: 'RTL' }),
  },
  initialGlobals: { theme: 'default', language: 'en', scheme: 'light', direction: 'ltr' },
  args: INITIAL_ARGS,
  argTypes: { ...ARG_TYPES, filledFrom: { type: 'string', table: { disable: true } } },
  decorators: [hostPage],
  parameters: {
    layout: 'fullscreen',
    controls: { disableSaveFromUI: true },
    docs: { codePanel: true, page: PartPage, source: { type: 'code', language: 'tsx', transform } },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Play',
          'Tools',
          'Guides',
          [
            'Getting started',
            'Recipes',
            'Rules',
            'Modes',
            'Theming',
            'Pictures',
            'Element',
            'Hosting',
            'Replays',
            'Autopilot',
            'Testing',
            'Make a mode',
            'Make a look',
            'Reference',
          ],
          'Modes',
          'Presets',
          'Rules',
          'Themes',
          'Pictures and sounds',
          'States',
          'Parts',
          'Recipes',
          'Script tag',
        ],
      },
    },
  },
} satisfies Preview;
