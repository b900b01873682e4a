import type { GameState } from '../engine/types.js';
import type { GameMessages } from '../locales/types.js';

export const fill = (text: string, values: Record<string, string | number>): string =>
  text.replace(/{(\w+)}/g, (whole, name: string) => String(values[name] ?? whole));

export const figure = (messages: GameMessages, label: string, value: number): string =>
  fill(messages.figure, { label, value });

export const reasonFor = (messages: GameMessages, cause: GameState['cause']): string | null =>
  cause && { wall: messages.hitWall, self: messages.hitSelf, quit: messages.gaveUp }[cause];
