import { keyName } from '../input/bindings.js';
import type { GameMessages } from '../locales/types.js';
import type { GameStoreState } from '../store/types.js';

/** How a round stands, as a heading and then details. The overlay shows it and the live region says it. */
export function report({ game, isRecord }: GameStoreState, messages: GameMessages): string[] {
  const { status, cause, score, level } = game;
  const isRunning = status === 'running';
  if (status === 'ready') return [];
  return [
    !(isRunning && score) && messages[status],
    cause && messages[cause === 'quit' ? 'gaveUp' : cause],
    messages.score + messages.colon + score,
    level > 1 && messages.level + messages.colon + level,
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
