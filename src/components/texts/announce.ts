import { hasEnded } from '../../engine/inspect.js';
import { snakesOf } from '../../engine/snake.js';
import { screenOf } from '../../store/screens.js';
import type { GameStoreState } from '../../store/types.js';
import { rulesInWords } from './help.js';
import type { Texts } from './modeTexts.js';
import { newsText, resultOf } from './result.js';

function screenInWords(state: GameStoreState, messages: Texts): string {
  const screen = screenOf(state);
  if (screen !== 'instructions') return screen ? messages[screen] : '';
  const paragraphs = rulesInWords(state.game.rules, state.modes, messages);
  return messages.instructions + messages.colon + paragraphs.join(' ');
}

/** What the live region says of a moment of the game. */
export function announce(
  state: GameStoreState,
  messages: Texts,
  isNewStatus: boolean,
  asksAgain = false,
): string {
  const { game, isRecord } = state;
  if (game.status === 'ready') return screenInWords(state, messages);
  const result = hasEnded(game) ? resultOf(state, messages) : undefined;
  const news = game.events.map((event) => newsText(state, event, messages));
  const scores = snakesOf(game).map(({ score }) => score);
  return [
    ...(result
      ? [result.heading, ...result.reasons]
      : [isNewStatus && messages[game.status], ...news]),
    messages.score + messages.colon + scores.join(' – '),
    game.level > 1 && messages.level + messages.colon + game.level,
    result?.tally,
    isRecord && game.status !== 'running' && messages.record,
    result && asksAgain && messages.askAgain,
  ]
    .filter(Boolean)
    .join(', ');
}
