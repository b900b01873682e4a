import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';

const files = import.meta.glob<string>(['../../docs/*.md', '../recipes/*.tsx'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Where a page under docs/ stands in the sidebar, if not under Guides. */
const PLACES: Record<string, string> = {
  'getting-started': 'getting-started',
  recipes: 'recipes-guide',
};

/** A page from docs/. Links to other pages become Storybook's, and links to recipes become their code. */
export function Guide({ page }: { page: string }): ReactNode {
  const text = files[`../../docs/${page}.md`]
    .replace(
      /\]\(([a-z-]+)\.md(#[\w-]+)?\)/g,
      (_, name: string, anchor = '') =>
        `](?path=/docs/${PLACES[name] ?? `guides-${name}`}--docs${anchor})`,
    )
    .replace(/^\[.*\]\(\.\.\/stories\/(recipes\/.*)\)$/gm, (_, path: string) =>
      ['```tsx', files[`../${path}`], '```'].join('\n'),
    );
  return <Markdown>{text}</Markdown>;
}
