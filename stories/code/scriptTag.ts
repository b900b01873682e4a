import type { Args } from '../controls/controls';
import {
  lookNamesOf,
  modeNamesOf,
  modeOptionsOf,
  optionsOf,
  type Globals,
} from '../controls/props';

type Attributes = Record<string, string>;

function modesAttribute(args: Args): string {
  const names = modeNamesOf(args);
  const options = names.map((name) => [name, modeOptionsOf(args, name)] as const);
  if (!options.some(([, given]) => given)) return names.join(' ');
  return JSON.stringify(Object.fromEntries(options.map(([name, given]) => [name, given ?? {}])));
}

/** The attributes of the `<snake-game>` that these controls describe. */
export function attributesOf(
  args: Args,
  globals: Globals,
  { rules } = optionsOf(args),
): Attributes {
  const { theme, language } = lookNamesOf(args, globals);
  const attributes = {
    preset: args.preset,
    theme,
    lang: language === 'en' ? '' : language,
    // The rows of a maze stand under each other.
    rules: rules ? JSON.stringify(rules, null, rules.maze ? 2 : 0).replaceAll('\n', '\n  ') : '',
    modes: modesAttribute(args),
    seed: String(args.seed ?? ''),
  };
  return Object.fromEntries(
    Object.entries(attributes).filter(([, value]) => value && value !== 'default'),
  );
}

function quoted(value: string): string {
  const text = value.replaceAll('&', '&amp;').replaceAll("'", '&#39;');
  return text.includes('"') ? `'${text}'` : `"${text}"`;
}

export function scriptTagOf(attributes: Attributes): string {
  const lines = Object.entries(attributes).map(([name, value]) => `  ${name}=${quoted(value)}\n`);
  const tag = `<snake-game${lines.length ? '\n' : ''}${lines.join('')}></snake-game>`;
  const hint = '<!-- Copy dist/snake-game.js from the package to your site. -->';
  return `${hint}\n<script src="/snake-game.js" defer></script>\n${tag}`;
}
