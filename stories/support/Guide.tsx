import { CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks';
import type { ComponentProps, ReactNode } from 'react';
import { sourceOf } from '../code/sources';
import { guidePlace, Link } from './Link';

const pages = import.meta.glob<string>('../../docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const images = import.meta.glob<string>('../../docs/images/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

function PageLink({ href = '', page, children }: ComponentProps<'a'> & { page: string }) {
  if (/^https?:/.test(href)) {
    return (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  }
  const place = /^(?:([\w-]+)\.md)?(#.*)?$/.exec(href);
  // The repository's other files are not part of the Storybook.
  if (!place) return children;
  const [, target = page, anchor = ''] = place;
  return <Link to={guidePlace(target) + anchor}>{children}</Link>;
}

const Image = ({ src, alt, ...props }: ComponentProps<'img'>): ReactNode => (
  <img {...props} src={images[`../../docs/${src}`] ?? src} alt={alt} />
);

/** A wide table scrolls by itself, and not the page. */
const Table = (props: ComponentProps<'table'>): ReactNode => (
  // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must take focus
  <div className="scrolls" tabIndex={0}>
    <table {...props} />
  </div>
);

/** As GitHub makes them, for which the pages' links are written. */
const slugify = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** A page from docs/. A line that only links to a recipe becomes that recipe's code. */
export function Guide({ page }: { page: string }): ReactNode {
  const text = pages[`../../docs/${page}.md`].replace(
    /^\[[^\]]*\]\((\.\.\/stories\/recipes\/[^)]*)\)$/gm,
    (_, path: string) => ['```tsx', sourceOf(path), '```'].join('\n'),
  );
  const overrides = {
    ...HeadersMdx,
    code: CodeOrSourceMdx,
    a: { component: PageLink, props: { page } },
    img: Image,
    table: Table,
  };
  return (
    <div className="guide">
      <Markdown options={{ overrides, slugify }}>{text}</Markdown>
    </div>
  );
}
