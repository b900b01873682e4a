import css from './looks/candy.css?inline';
import type { Theme } from './types.js';

export const candy: Theme = { name: 'candy', css };
