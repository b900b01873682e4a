export * from './api.js';
export * from './builtIn.js';
