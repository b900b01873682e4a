import type { Cell } from '../../engine/types.js';
import type { Style } from '../part.js';

/** Stands an element on a cell of a layer's grid. */
export const cellStyle = ({ x, y }: Cell): Style => ({ gridArea: `${y + 1}/${x + 1}` });
