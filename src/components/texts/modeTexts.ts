import { lookUp } from '../../engine/lookUp.js';
import type { Mode } from '../../engine/modes/types.js';
import type { Values } from '../../engine/types.js';
import type { Look } from '../root/look.js';

export type Texts = Look['messages'];

/** One of a mode's texts: the host's own, or else the mode's in the page's language or in English. */
export function modeText(
  mode: Mode,
  name: string,
  messages: Texts,
  values?: Values,
): string | undefined {
  const { texts = {} } = mode.definition;
  const base = (tag: string): string | undefined => tag.split('-')[0];
  const related = Object.keys(texts).find((tag) => base(tag) === base(messages.lang));
  const tables = [messages.lang, related ?? '', 'en'].map((tag) => lookUp<Values>(texts, tag));
  const text = [lookUp(messages.modes, mode.id), ...tables]
    .map((table) => lookUp<unknown>(table, name))
    .find((found) => typeof found === 'string');
  // Cast: options are an object of JSON values.
  const known = { ...(mode.options as Values), ...values };
  return text?.replace(/\{(\w+)\}/g, (whole, key: string) => String(lookUp(known, key) ?? whole));
}

/** The text of this name from the first mode that has one. */
export const anyModeText = (
  modes: readonly Mode[],
  name: string,
  messages: Texts,
): string | undefined => modes.map((mode) => modeText(mode, name, messages)).find(Boolean);
