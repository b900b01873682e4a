import { keyName } from '../input/bindings.js';
import type { GameMessages } from '../locales/types.js';
import type { GameStoreState } from '../store/types.js';

export const fill = (text: string, values: Record<string, string | number>): string =>
  text.replace(/{(\w+)}/g, (_, name: string) => String(values[name]));

/** How a round stands, as a heading and then details. The overlay shows it and the live region says it. */
export function report({ game, isRecord }: GameStoreState, messages: GameMessages): string[] {
  const { status, cause, score, level } = game;
  const figure = (label: string, value: number): string => fill(messages.figure, { label, value });
  const isRunning = status === 'running';
  if (status === 'ready') return [];
  return [
    !(isRunning && score) && messages[status],
    cause && messages[cause === 'quit' ? 'gaveUp' : cause],
    figure(messages.score, score),
    level > 1 && figure(messages.level, level),
    isRecord && !isRunning && messages.record,
  ].filter((line) => typeof line === 'string');
}

export function keyLabel(key: string, messages: GameMessages): string {
  const labels: Partial<Record<string, string>> = {
    arrowup: '↑',
    arrowleft: '←',
    arrowdown: '↓',
    arrowright: '→',
    ' ': messages.spaceKey,
    enter: messages.enterKey,
    escape: messages.escapeKey,
  };
  const name = keyName(key);
  return labels[name] ?? name.toUpperCase();
}
