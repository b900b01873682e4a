import { isValidElement, type ReactElement } from 'react';
import { printComponent } from './sources';
import { spellingOf, type Writer } from './spelling';

const definedIn = (object: object): [string, unknown][] =>
  Object.entries(object).filter(([, value]) => value !== undefined);

function printElement({ type, props }: ReactElement, writer: Writer): string {
  const { children, ...rest } = props as Record<string, unknown>;
  const tag = typeof type === 'string' ? type : writer.print(type);
  const attributes = definedIn(rest).map(([name, value]) => {
    if (value === true) return name;
    const isPlainText = typeof value === 'string' && !/["&\n]/.test(value);
    return isPlainText ? `${name}="${value}"` : `${name}={${writer.print(value)}}`;
  });
  const inside = [children]
    .flat()
    .filter(Boolean)
    .map((child) => (typeof child === 'string' ? child : writer.print(child)));
  const opening = [tag, ...attributes].join(' ');
  return inside.length ? `<${opening}>${inside.join('\n')}</${tag}>` : `<${opening} />`;
}

/** The code for a value, not yet formatted. */
export function printValue(value: unknown, writer: Writer): string {
  if (value !== Object(value)) return JSON.stringify(value);
  const spelling = spellingOf(value as object);
  if (spelling) return spelling(writer);
  if (typeof value === 'function') return printComponent(value, writer);
  if (isValidElement(value)) return printElement(value, writer);
  if (Array.isArray(value)) return `[${value.map(writer.print).join()}]`;
  const fields = definedIn(value as object).map(
    ([key, field]) => `"${key}":${writer.print(field)}`,
  );
  return `{${fields.join()}}`;
}
