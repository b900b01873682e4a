'use client';

import type { ReactNode } from 'react';
import { useView } from './view.js';

/** Styles that travel with the markup, into a server's HTML, a shadow root or an iframe. */
export function Styles({ css }: { css: string }): ReactNode {
  const { injectStyles, nonce } = useView('Styles');
  // Browsers blank the nonce attribute, and React 18's server would escape the CSS as a child.
  return (
    injectStyles && (
      <style nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: css }} />
    )
  );
}
