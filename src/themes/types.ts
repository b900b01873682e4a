import type { PictureData } from '../engine/modes/types.js';
import type { Optional } from '../engine/types.js';

/** The names of the `--snake-*` custom properties, without that prefix. */
export const TOKENS = [
  'accent',
  'surface',
  'text',
  'board',
  'checker',
  'wall',
  'body',
  'head',
  'rival',
  'food',
  'bonus',
  'gold',
  'blue',
  'leaf',
  'font',
  'radius',
  'size',
] as const;

export type Token = (typeof TOKENS)[number];

/** A look, as plain JSON: a CSS value for any token, where a number is pixels, and its own shapes. */
export interface Theme
  extends
    Optional<Record<Token, string | number | null>>,
    Optional<{
      /** Becomes the root's `data-look`, by which `css` finds the game. */
      name: string;
      /** A style sheet for what tokens cannot give. */
      css: string;
      /** By part or by kind, as for the `pictures` prop, and `hat`, which the head wears. */
      pictures: Record<string, PictureData>;
      /** The snake fills its cells and turns sharp corners, as in a game of character cells. */
      blocks: boolean;
    }> {}
