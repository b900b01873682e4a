import type { ReactNode } from 'react';
import { printValue } from './print';
import type { Writer } from './spelling';

/** Narrow enough for the panel beside the game. */
const PRINT_WIDTH = 52;

const loadPrettier = () =>
  Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);

/** One promise for all, so that code which was asked for later is never ready earlier. */
let loading: ReturnType<typeof loadPrettier> | undefined;

async function format(code: string): Promise<string> {
  const [prettier, ...plugins] = await (loading ??= loadPrettier());
  const style = { singleQuote: true, printWidth: PRINT_WIDTH };
  return prettier.format(code, { parser: 'babel-ts', plugins, ...style });
}

function writeModule(element: ReactNode): string {
  const imports = new Map<string, Set<string>>();
  const declarations = new Set<string>();
  const preparations: string[] = [];
  const writer: Writer = {
    print: (value) => printValue(value, writer),
    need(name, from) {
      imports.set(from, (imports.get(from) ?? new Set<string>()).add(name));
      return name;
    },
    declare: (code) => void declarations.add(code),
    prepare: (code) => void preparations.push(code),
  };
  const jsx = writer.print(element);
  const head = [...imports.keys()].sort().map((from) => {
    const names = [...imports.get(from)!].sort((a, b) => a.localeCompare(b, 'en'));
    return `import {${names.join()}} from '${from}';`;
  });
  const component = `export function Example() {${preparations.join('\n')} return ${jsx};}`;
  return [head.join('\n'), ...declarations, component].join('\n\n');
}

/** A whole module that renders what `render` does, or a comment that says why it cannot. */
export async function codeOf(render: () => ReactNode): Promise<string> {
  try {
    return await format(writeModule(render()));
  } catch (error) {
    return `// ${(error as Error).message}`;
  }
}
