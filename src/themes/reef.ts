import css from './looks/reef.css?inline';
import type { Theme } from './types.js';

export const reef: Theme = { name: 'reef', css };
