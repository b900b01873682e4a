import type { StoryContext, StoryObj } from '@storybook/react-vite';
import type { ReactElement, ReactNode } from 'react';
import { Board, Settings, SnakeGame, SnakeProvider } from 'react-snake-kit';
import { ALL_MODES } from '../controls/catalogue';
import type { Args } from '../controls/controls';
import { boardPropsOf, gamePropsOf, providerPropsOf } from '../controls/props';

export type Story = StoryObj<Args>;

/** A story's code is written from what this returns, so it calls no hook. */
export type Render = (args: Args, context: Pick<StoryContext, 'globals'>) => ReactElement;

/** A story with these args. It has a control for each, for `others`, and for theme and language. */
export const story = (args: Partial<Args> = {}, others: (keyof Args)[] = []): Story => ({
  args,
  parameters: { controls: { include: [...Object.keys(args), ...others, 'theme', 'messages'] } },
});

export const renderGame: Render = (args, { globals }) => (
  <SnakeGame {...gamePropsOf(args, globals)}>
    {args.settings && <Settings modes={ALL_MODES} />}
  </SnakeGame>
);

/** Shows a part over a board, so that it has a round to tell of. */
export const overBoard =
  (part: (args: Args) => ReactNode): Render =>
  (args, { globals }) => (
    <SnakeProvider {...providerPropsOf(args, globals)}>
      {part(args)}
      <Board {...boardPropsOf(args)} />
    </SnakeProvider>
  );

/** A board that leaves room for the part that a story is about. */
export const LOW_BOARD = { width: 16, height: 9 };
