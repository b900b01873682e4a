import { gameEnglish, replayEnglish, settingsEnglish, soundEnglish } from './en.js';
import type { Messages } from './types.js';

/** Every text in English, to start a translation from. */
export const en: Messages = {
  ...gameEnglish,
  ...settingsEnglish,
  ...soundEnglish,
  ...replayEnglish,
};
