export { SnakeGame, type SnakeGameProps } from './components/SnakeGame.js';
export { SnakeProvider, type SnakeProviderProps } from './components/SnakeProvider.js';
export { Board, type BoardProps } from './components/board/Board.js';
export { Overlay } from './components/board/Overlay.js';
export { Controls } from './components/panels/Controls.js';
export { DirectionPad } from './components/panels/DirectionPad.js';
export { Instructions } from './components/panels/Instructions.js';
export { ScorePanel } from './components/panels/ScorePanel.js';
export { Settings, type SettingsProps } from './components/settings/Settings.js';
export { SnakeReplay, type SnakeReplayProps } from './components/replay/SnakeReplay.js';

export { useGameLoop } from './hooks/useGameLoop.js';
export type { GameResult } from './hooks/types.js';
export { useSnakeGame } from './store/context.js';
export { createGameStore } from './store/createGameStore.js';
export type { ScoreStorage } from './store/bestScores.js';
export type { GameStore, GameStoreOptions, GameStoreState } from './store/types.js';

export { arcade, bricks, desktop, glyphs, terminal } from './presets/presets.js';
export type { Command, KeyBindings, Preset } from './presets/types.js';
export { highContrast, lcd } from './themes/themes.js';
export type { Theme } from './themes/types.js';
export { zhCN } from './locales/zhCN.js';
export type { Messages } from './locales/types.js';
export { beeps } from './components/panels/beeps.js';
