import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { NAVIGATE_URL } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

const isHere = (place: string): boolean =>
  place.endsWith(`/${new URLSearchParams(location.search).get('id')}`);

/** A link to a place such as `/story/play--play`. Its address is whole, so a new tab can open it. */
export function Link({ to, children, ...props }: ComponentProps<'a'> & { to: string }): ReactNode {
  const navigate = (event: MouseEvent): void => {
    const isForThisTab = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
    if (!isForThisTab || window.parent === window) return;
    event.preventDefault();
    addons.getChannel().emit(NAVIGATE_URL, `?path=${to}`);
    // Storybook scrolls to a heading only when it opens another page.
    const [place, anchor] = to.split('#');
    if (anchor && isHere(place)) document.getElementById(anchor)?.scrollIntoView();
  };
  return (
    <a {...props} href={`./?path=${to}`} target="_top" onClick={navigate}>
      {children}
    </a>
  );
}

/** Where a page of docs/ is shown. The title in its mdx file comes to this id. */
export const guidePlace = (page: string): string => `/docs/guides-${page}--docs`;
