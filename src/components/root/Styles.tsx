import type { ReactNode } from 'react';
import { useIsHydrated } from '../../hooks/useIsHydrated.js';
import { useLook } from './look.js';

/** Styles that travel with the markup, into a server's HTML, a shadow root or an iframe. */
export function Styles({ css }: { css: string }): ReactNode {
  const { injectStyles, nonce } = useLook();
  const isHydrated = useIsHydrated();
  if (!injectStyles) return null;
  // Trusted Types forbid raw HTML in a browser, and React 18's server would escape a child.
  if (isHydrated) return <style nonce={nonce}>{css}</style>;
  // A theme is data, perhaps from anywhere: it must not be able to close the element.
  const html = css.replace(/<(?=[/!a-z])/gi, '\\3c ');
  // Browsers blank the nonce attribute, which hydration would take for a mismatch.
  return (
    <style nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: html }} />
  );
}
