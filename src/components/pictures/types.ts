import type { ReactNode } from 'react';
import type { Cell, Player } from '../../engine/types.js';

/** What a picture is wanted for. */
export interface PictureInfo {
  kind: string;
  cell: Cell;
  /** For the body, the number that this piece was laid with. For an item, its id. */
  index: number;
  /** For a part of a snake, whose it is. */
  player?: Player;
}

/** Anything that React can draw in a cell, or a function that chooses it. */
export type Picture = ReactNode | ((info: PictureInfo) => ReactNode);

/** By part (`head`, `body`, `tail`, `wall`, `food`, `bonus`), or by the kind of a mode's item. */
export type Pictures = Readonly<Record<string, Picture>>;
