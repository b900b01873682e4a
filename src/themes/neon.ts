import css from './looks/neon.css?inline';
import type { Theme } from './types.js';

export const neon: Theme = { name: 'neon', css };
