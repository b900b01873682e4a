/** The name of a `--snake-*` custom property, without that prefix. docs/theming.md lists them. */
export type Token =
  | 'accent'
  | 'surface'
  | 'text'
  | 'board'
  | 'checker'
  | 'wall'
  | 'body'
  | 'head'
  | 'eyes'
  | 'food'
  | 'bonus'
  | 'button'
  | 'button-text'
  | 'font'
  | 'radius'
  | 'shadow'
  | 'size'
  | 'border'
  | 'thickness'
  | 'corners'
  | 'head-shape'
  | 'tail-shape'
  | 'food-shape'
  | 'wall-pattern'
  | 'body-pattern'
  | 'body-blend';

/** CSS values for tokens. Plain JSON. */
export type Theme = Partial<Record<Token, string>>;
