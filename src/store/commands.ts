import { isDirection } from '../engine/geometry.js';
import { hasEnded } from '../engine/reducer.js';
import type { GameAction } from '../engine/types.js';
import type { Command } from '../presets/types.js';
import { roundOf, seedFor } from './round.js';
import type { GameStore, GameStoreState } from './types.js';

type Plain = Exclude<GameAction['type'], 'turn'>;

const AGAIN: Plain[] = ['restart', 'start'];

/** Whether a person has the snake moving under their hand. */
export const isSteering = ({ game, bot }: GameStoreState): boolean =>
  game.status === 'running' && !bot;

/** The preset's screen that shows now, or `ahead` screens from now. */
export const screenOf = (
  { game, options, screen }: GameStoreState,
  ahead = 0,
): 'welcome' | 'instructions' | undefined =>
  game.status === 'ready' ? options.preset?.screens?.[screen + ahead] : undefined;

/** The actions that a command means now, or false if it does not apply. A direction also turns. */
export function meaningOf(
  { game, bot, isHeld }: GameStoreState,
  command: Command,
): Plain[] | false {
  if (isHeld) return false;
  const { status } = game;
  const isPause = command === 'pause' || command === 'resume';
  // Anything but a pause takes over from the bot; Escape is left to the host's dialog.
  if (bot && !isPause) return command !== 'quit' && ['start'];
  if (status === 'paused' && (isPause || command === 'start')) return ['resume'];
  if (status === 'ready' && (isDirection(command) || command === 'start')) return ['start'];
  switch (command) {
    case 'start':
    case 'yes':
      return hasEnded(game) && AGAIN;
    case 'no':
      return hasEnded(game) && ['restart'];
    case 'playAgain':
      return AGAIN;
    case 'pause':
    case 'quit':
      return (status === 'running' || status === 'paused') && [command];
    case 'restart':
    case 'faster':
    case 'slower':
      return [command];
    default:
      return isDirection(command) && status === 'running' && [];
  }
}

export function runCommand(store: GameStore, command: Command): boolean {
  const state = store.getState();
  const { dispatch, options } = state;
  const actions = meaningOf(state, command);
  if (!actions) return false;
  if (actions[0] === 'start') {
    if (state.bot) store.setState({ ...roundOf(options, seedFor(options)), bot: undefined });
    else if (screenOf(state, 1)) {
      store.setState({ screen: state.screen + 1 });
      return true;
    }
  }
  if (command === 'no') store.setState({ screen: 0 });
  for (const type of actions) dispatch({ type });
  if (isDirection(command)) dispatch({ type: 'turn', direction: command });
  return true;
}
