import type { Decorator, Preview, ReactRenderer, StoryContext } from '@storybook/react-vite';
import type { ArgsStoryFn } from 'storybook/internal/types';
import { emitTransformCode, useEffect } from 'storybook/preview-api';
import { codeOf } from '../stories/code/codeOf';
import { THEMES } from '../stories/controls/catalogue';
import { ARG_TYPES, INITIAL_ARGS } from '../stories/controls/controls';
import { Guard } from '../stories/support/Guard';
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

const inPage: Decorator = (Story, { args, globals, viewMode, parameters }) => (
  <div
    className="host-page"
    data-view={viewMode}
    data-bare={parameters.bare}
    dir={globals.direction}
    style={{ colorScheme: globals.scheme }}
  >
    <Guard attempt={JSON.stringify(args)}>
      <Story />
    </Guard>
  </div>
);

/** Storybook would tell the Code panel only when its own picture of the JSX changed. */
const withCode: Decorator = function WithCode(Story, context) {
  useEffect(() => {
    if (!context.tags.includes('tool')) void emitTransformCode(context.id, context);
  });
  return <Story />;
};

const transform = (_: string, context: StoryContext): Promise<string> =>
  codeOf(() => (context.originalStoryFn as ArgsStoryFn<ReactRenderer>)(context.args, context));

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
  argTypes: ARG_TYPES,
  decorators: [inPage, withCode],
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
