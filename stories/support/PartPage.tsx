import * as Blocks from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';

/** The page of a part. Controls are flat, so the real props get a table of their own. */
export function PartPage(): ReactNode {
  const { component } = Blocks.useOf('meta', ['meta']).preparedMeta;
  return (
    <>
      <Blocks.Title />
      <Blocks.Description />
      <Blocks.Primary />
      <Blocks.Controls />
      <Blocks.Heading>Props</Blocks.Heading>
      <Blocks.ArgTypes of={component} include={/./} />
      <Blocks.Stories includePrimary={false} />
    </>
  );
}
