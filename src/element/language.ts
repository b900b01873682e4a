import type { Stop } from '../input/dom.js';
import type { Messages } from '../locales/types.js';
import { zhCN } from '../locales/zhCN.js';

/** The element, and then each shadow host on the way out to the document. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...hostsOf(root.host)] : [element];
}

/** The texts for the nearest `lang`, or none where English has to do. */
export function messagesFor(element: Element): Messages | undefined {
  const speaker = hostsOf(element)
    .map((host) => host.closest('[lang]'))
    .find(Boolean);
  return /^zh\b/i.test(speaker?.getAttribute('lang') ?? '') ? zhCN : undefined;
}

/** Tells of each change of a `lang` that could apply to the element. */
export function watchLanguage(element: Element, onChange: () => void): Stop {
  const observer = new MutationObserver(onChange);
  for (const host of hostsOf(element)) {
    observer.observe(host.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  }
  return () => observer.disconnect();
}
