import { integer } from './checks.js';

export const MAX_SIDE = 200;

export const checkSide = integer(4, MAX_SIDE);
