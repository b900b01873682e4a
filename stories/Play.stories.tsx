import type { Decorator, Meta } from '@storybook/react-vite';
import { useArgs, useEffect } from 'storybook/preview-api';
import { GAME_CONTROLS, type Args } from './controls/controls';
import { refillOf } from './controls/presetFields';
import { Overruled } from './support/Overruled';
import { renderGame, story } from './support/stories';

const WithTrueControls: Decorator<Args> = (Story) => {
  const [args, updateArgs] = useArgs<Args>();
  const { preset, filledFrom = 'default' } = args;
  useEffect(() => {
    if (preset !== filledFrom) updateArgs(refillOf(args));
  });
  return (
    <>
      <Story />
      <Overruled args={args} />
    </>
  );
};

export default {
  title: 'Play',
  render: renderGame,
  decorators: WithTrueControls,
} satisfies Meta<Args>;

export const Play = story({ sound: 'beeps', settings: true }, [...GAME_CONTROLS, 'filledFrom']);
