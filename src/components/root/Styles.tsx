import type { ReactNode } from 'react';
import { useView } from './view.js';

/** Styles that travel with the markup, into a server's HTML, a shadow root or an iframe. */
export function Styles({ css }: { css: string }): ReactNode {
  const { injectStyles, nonce } = useView();
  // Browsers blank the nonce attribute, and React 18's server would escape the CSS as a child.
  // A theme is data, perhaps from anywhere: without a `<` it cannot close the element.
  return (
    injectStyles && (
      <style
        nonce={nonce}
        suppressHydrationWarning
        dangerouslySetInnerHTML={{ __html: css.replaceAll('<', '') }}
      />
    )
  );
}
