import { keyName } from '../../input/bindings.js';
import type { Texts } from './modeTexts.js';

/** What is printed on a key. */
export function keyLabel(key: string, messages: Texts): string {
  const labels: Partial<Record<string, string>> = {
    arrowup: '↑',
    arrowleft: '←',
    arrowdown: '↓',
    arrowright: '→',
    ' ': messages.spaceKey,
    enter: messages.enterKey,
    escape: messages.escapeKey,
  };
  const name = keyName(key);
  return labels[name] ?? name.toUpperCase();
}
