import type { Decorator, ReactRenderer, StoryContext } from '@storybook/react-vite';
import { useEffect, type ReactNode } from 'react';
import type { ArgsStoryFn } from 'storybook/internal/types';
import { emitTransformCode } from 'storybook/preview-api';
import { Guard } from './Guard';

/** What a story renders, without its decorators. */
export const elementOf = (context: StoryContext): ReactNode =>
  (context.originalStoryFn as ArgsStoryFn<ReactRenderer>)(context.args, context);

/** Storybook would tell the Code panel only when its own picture of the JSX changed. */
function CodeForPanel({ context }: { context: StoryContext }): ReactNode {
  useEffect(() => void emitTransformCode(context.id, context));
  return null;
}

/** A bad option of a mode throws here first, because Storybook's own hooks never recover from it. */
function Rehearsed({ context, children }: { context: StoryContext; children: ReactNode }) {
  elementOf(context);
  return children;
}

/** Stands in for a host's page. A tool looks after its own code and bad values. */
export const hostPage: Decorator = (Story, context) => {
  const { args, globals, tags, viewMode } = context;
  const isTool = tags.includes('tool');
  return (
    <div
      className="host-page"
      data-view={isTool ? `${viewMode} tool` : viewMode}
      dir={globals.direction}
      style={{ colorScheme: globals.scheme }}
    >
      {isTool ? (
        <Story />
      ) : (
        <>
          <CodeForPanel context={context} />
          <Guard attempt={JSON.stringify(args)}>
            <Rehearsed context={context}>
              <Story />
            </Rehearsed>
          </Guard>
        </>
      )}
    </div>
  );
};
