// A component from recipes/ or examples/ is written as its whole file.
import type { Writer } from './spelling';

const modules = import.meta.glob<object>('../{recipes,examples}/*.tsx', { eager: true });
const sources = import.meta.glob<string>('../{recipes,examples}/*.{ts,tsx}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const IMPORT = /^import (type )?\{([^}]*)\} from '(.*)';\n/gm;
const DIRECTIVE = /^'use client';\n/m;

const stemOf = (path: string): string => path.replace(/^.*\/|\.\w+$/g, '');

/** The text of a recipe or an example, by any path that ends in its name. */
export const sourceOf = (path: string): string | undefined =>
  Object.entries(sources).find(([known]) => stemOf(known) === stemOf(path))?.[1];

/** Copies a file in, after the neighbours that it imports, so that one paste is enough. */
function include(path: string, writer: Writer): void {
  const source = sourceOf(path)!;
  for (const [, type = '', names, from] of source.matchAll(IMPORT)) {
    if (from.startsWith('.')) include(from, writer);
    else for (const name of names.match(/\w[\w ]*\w/g)!) writer.need(type + name, from);
  }
  writer.declare(source.replace(IMPORT, '').replace(DIRECTIVE, ''));
}

/** The name of a recipe or an example, whose file is then part of the module. */
export function printComponent(component: unknown, writer: Writer): string {
  for (const [path, names] of Object.entries(modules)) {
    const [name] = Object.entries(names).find(([, value]) => value === component) ?? [];
    if (!name) continue;
    include(path, writer);
    return name;
  }
  throw new Error(`No spelling was given for ${component}`);
}
