export * from './api.js';
export { rival } from './rival.js';
export { twoPlayers } from './twoPlayers.js';
