// An attribute is text. These turn it into a value, or throw an error that names the attribute.
import { isPlainObject, messageOf, oneOf, refuse } from '../engine/checks.js';

export type Reader<T = unknown> = (text: string, name: string) => T;

export const plain: Reader<string> = (text) => text;

export const numeric: Reader<number> = (text, name) =>
  Number.isNaN(Number(text)) ? refuse(name, 'a number', text) : Number(text);

/** On by being there, as in HTML. Templates also write "true" and "false". */
export const flag: Reader<boolean> = (text, name) => {
  if (!['', name, 'true', 'false'].includes(text)) refuse(name, 'empty, true or false', text);
  return text !== 'false';
};

export const isJson = (text: string): boolean => /^[[{"]/.test(text);

export const json: Reader = (text, name) => {
  try {
    return JSON.parse(text) as unknown;
  } catch (error) {
    throw new Error(`${name} must be JSON: ${messageOf(error)}`);
  }
};

export const jsonObject: Reader<Record<string, unknown>> = (text, name) => {
  const value = json(text, name);
  return isPlainObject(value) ? value : refuse(name, 'a JSON object', value);
};

/** One of a table's values, by its key. */
export const named =
  <T>(table: Record<string, T>) =>
  (key: unknown, name: string): T =>
    table[oneOf(Object.keys(table))(key, name)]!;
