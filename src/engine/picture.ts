/** Colours that follow the theme, and that are kept readable on its board. */
export type Paint =
  'food' | 'bonus' | 'wall' | 'body' | 'gold' | 'blue' | 'leaf' | 'text' | 'board';

/** One SVG path of a picture that is 24 wide and 24 high. */
export interface Shape {
  /** SVG path data. */
  d: string;
  /** A `Paint`, or any CSS colour. */
  color: Paint | (string & {});
  /** Draws a line of this width along the path, in place of filling it. */
  line?: number;
  opacity?: number;
}

/** Path data for a circle, or an ellipse. */
export const circle = (x: number, y: number, radius: number, radiusY = radius): string => {
  const half = (across: number): string => `a${radius} ${radiusY} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}z`;
};
