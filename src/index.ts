export { SnakeGame, type SnakeGameProps } from './components/SnakeGame.js';
export { SnakeProvider, type SnakeProviderProps } from './components/SnakeProvider.js';
export { Board, type BoardProps } from './components/board/Board.js';
export { Overlay } from './components/overlay/Overlay.js';
export { Controls } from './components/panels/Controls.js';
export { DirectionPad } from './components/panels/DirectionPad.js';
export { Instructions, type InstructionsProps } from './components/panels/Instructions.js';
export { ScorePanel } from './components/panels/ScorePanel.js';
export { Settings, type SettingsProps } from './components/settings/Settings.js';
export { SnakeReplay, type SnakeReplayProps } from './components/replay/SnakeReplay.js';
export { SnakeBackdrop, type SnakeBackdropProps } from './components/backdrop/SnakeBackdrop.js';

export { useGameLoop } from './hooks/useGameLoop.js';
export { useSnakeGame } from './hooks/useGame.js';
export { createGameStore } from './store/createGameStore.js';
export { restoreRound, saveRound } from './store/savedRounds.js';

export { arcade, bricks, desktop, glyphs, terminal } from './presets/presets.js';
export { highContrast, lcd } from './themes/themes.js';
export { candy } from './themes/candy.js';
export { neon } from './themes/neon.js';
export { reef } from './themes/reef.js';
export { en } from './locales/allEnglish.js';
export { zhCN } from './locales/zhCN.js';
export { beeps } from './sound/beeps.js';
export { createSound } from './sound/createSound.js';

export type { GameResult, Sound } from './behaviours/types.js';
export type { Picture, PictureInfo, Pictures } from './components/pictures/types.js';
export type { Bot } from './engine/autopilot/createAutopilot.js';
export type { Mode, PictureData } from './engine/modes/types.js';
export type { Shape } from './engine/picture.js';
export type {
  Cause,
  Cell,
  Direction,
  GameAction,
  GameOptions,
  GameState,
  Maze,
  Meal,
  Player,
  Position,
  Rules,
  Status,
} from './engine/types.js';
export type { Messages } from './locales/types.js';
export type { Preset } from './presets/types.js';
export type { Command, KeyBindings } from './store/commands.js';
export type { ScoreStorage } from './store/storage.js';
export type { GameStore, GameStoreOptions, GameStoreState } from './store/types.js';
export type { Theme } from './themes/types.js';
