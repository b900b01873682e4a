import { hasCrashed } from '../../engine/inspect.js';
import { lookUp } from '../../engine/lookUp.js';
import { isBoxedIn } from '../../engine/rules/collision.js';
import { snakesOf } from '../../engine/snake.js';
import type { Cause, GameEvent } from '../../engine/types.js';
import { hasTwoPlayers } from '../../store/selectors.js';
import type { GameStoreState, Shown } from '../../store/types.js';
import { anyModeText, modeText, type Texts } from './modeTexts.js';

/** How a round ended, in words. The card shows it and the live region says it. */
export interface Result {
  heading: string;
  reasons: string[];
  /** With two snakes, the rounds that each has won. */
  tally: string | undefined;
}

export function newsText({ modes }: Shown, event: GameEvent, messages: Texts): string | undefined {
  if (event.type !== 'news') return undefined;
  const mode = modes.find(({ id }) => id === event.mode);
  return mode && modeText(mode, event.name, messages, event.values);
}

function causeText(
  { game, modes, hasFailed }: GameStoreState,
  cause: Cause,
  messages: Texts,
): string {
  if (hasFailed) return messages.failed;
  if (cause === 'quit')
    return game.rules.peaceful && isBoxedIn(game) ? messages.boxedIn : messages.gaveUp;
  const { wall, self } = messages;
  return anyModeText(modes, cause, messages) ?? lookUp({ wall, self }, cause) ?? cause;
}

export function resultOf(state: GameStoreState, messages: Texts): Result {
  const { game, modes, tally } = state;
  const ofModes = (name: string): string | undefined => anyModeText(modes, name, messages);
  const hasTwo = game.others.length > 0;

  const reasons = snakesOf(game).flatMap((snake) => {
    const { cause, player } = snake;
    if (!cause) return [];
    const isNamed = hasTwoPlayers(game) && hasCrashed(game, snake);
    const name = isNamed ? ofModes(`player${player}`) : undefined;
    return (name ? name + messages.colon : '') + causeText(state, cause, messages);
  });
  const won = game.events.find((event) => event.type === 'news' && event.name === 'won');
  const whyWon = won && game.status === 'won' ? newsText(state, won, messages) : undefined;
  if (whyWon) reasons.push(whyWon);

  const heading = game.status === 'won' ? messages.won : messages.over;
  if (!hasTwo || game.cause === 'quit') return { heading, reasons, tally: undefined };

  const isByCrash = !game.others[0]?.isComputer && game.events.some(({ type }) => type === 'crash');
  const isByScore = game.winner !== null && !isByCrash && !whyWon && game.cause !== 'outplayed';
  const byScore = isByScore ? ofModes('byScore') : undefined;
  return {
    heading: ofModes(game.winner === null ? 'draw' : `wins${game.winner}`) ?? heading,
    reasons: byScore ? [...reasons, byScore] : reasons,
    tally: (ofModes('tally') ?? '') + messages.colon + tally.join(' – '),
  };
}
