import { TOKENS, type Theme } from '../../themes/types.js';
import type { Style } from '../part.js';

/** Whether text is one CSS value, and could not end its declaration in a server's HTML. */
function isOneValue(text: string): boolean {
  let rest = text.replace(/"[^"\\\n\r\f]*"|'[^'\\\n\r\f]*'/g, '');
  if (/["'\\;{}[\]!]|\/\*/.test(rest) || /url\(/i.test(text)) return false;
  while (/\([^()]*\)/.test(rest)) rest = rest.replace(/\([^()]*\)/g, '');
  return !/[()]/.test(rest);
}

/** A theme's tokens as custom properties. As in CSS, what is no value leaves the default in force. */
export function themeStyle(theme: Theme): Style {
  const style: Style = {};
  for (const token of TOKENS) {
    const given = theme[token];
    const isPixels = /^\d+(\.\d+)?$/.test(String(given));
    const value = isPixels ? `${given}px` : given;
    if (typeof value === 'string' && value.trim() && isOneValue(value)) {
      style[`--_theme-${token}`] = value;
    }
  }
  return style;
}
