/** The name of a `--snake-*` custom property, without that prefix. */
export type Token =
  | 'accent'
  | 'surface'
  | 'text'
  | 'board'
  | 'checker'
  | 'wall'
  | 'body'
  | 'head'
  | 'food'
  | 'bonus'
  | 'font'
  | 'radius'
  | 'size';

/** CSS values for tokens. Plain JSON. */
export interface Theme extends Partial<Record<Token, string>> {
  /** @internal The root's `data-look`, to which `css` is scoped. */
  name?: string;
  /** @internal Shapes that tokens cannot give. They ride with the theme, so other apps are spared them. */
  css?: string;
}
