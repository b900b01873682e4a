import { DIRECTIONS, isDirection } from '../engine/geometry.js';
import { hasEnded } from '../engine/inspect.js';
import type { Player } from '../engine/types.js';
import { applyAction } from './actions.js';
import { FIRST_SCREEN, hasNextScreen, nextScreen } from './screens.js';
import { hasTwoPlayers, isUnderWay } from './selectors.js';
import type { GameStore, GameStoreState } from './types.js';

export const COMMANDS = [
  ...DIRECTIONS,
  'start',
  'pause',
  'resume',
  'restart',
  'playAgain',
  'quit',
  'faster',
  'slower',
  'yes',
  'no',
] as const;

/**
 * What a player can ask for, with any device. Each applies only where it makes sense: `start` goes
 * on from a screen, a pause or an end, `restart` waits at the start, and `playAgain` does not.
 */
export type Command = (typeof COMMANDS)[number];

/** The keys for each command, as `KeyboardEvent.code` (a place) or `.key` (a character) values. */
export type KeyBindings = { [Name in Command]?: string | readonly string[] | undefined };

type Intent =
  | 'nextScreen'
  | 'firstScreen'
  | 'start'
  | 'resume'
  | 'steer'
  | 'pause'
  | 'quit'
  | 'restart'
  | 'playAgain'
  | 'faster'
  | 'slower';

function intentToGoOn(state: GameStoreState): Intent | null {
  if (state.game.status === 'ready') return hasNextScreen(state) ? 'nextScreen' : 'start';
  return state.game.status === 'paused' ? 'resume' : null;
}

/** What a command means as things stand, or `null` if it does not apply. */
function intentOf(state: GameStoreState, command: Command): Intent | null {
  const { status } = state.game;
  const isOver = hasEnded(state.game);
  switch (command) {
    case 'up':
    case 'down':
    case 'left':
    case 'right':
      return status === 'running' ? 'steer' : intentToGoOn(state);
    case 'start':
      return isOver ? 'playAgain' : intentToGoOn(state);
    case 'pause':
      if (status === 'running') return 'pause';
      return status === 'paused' ? 'resume' : null;
    case 'resume':
      return status === 'paused' ? 'resume' : null;
    case 'quit':
      return isUnderWay(state.game) ? 'quit' : null;
    case 'yes':
      return isOver ? 'playAgain' : null;
    case 'no':
      return isOver ? 'firstScreen' : null;
    case 'restart':
    case 'playAgain':
    case 'faster':
    case 'slower':
      return command;
  }
}

export const canSend = (state: GameStoreState, command: Command): boolean =>
  !state.isHeld && (state.demo ? command !== 'quit' : intentOf(state, command) !== null);

export function sendCommand(store: GameStore, command: Command, player: Player = 0): boolean {
  const state = store.getState();
  if (!canSend(state, command)) return false;
  if (state.demo) return state.demo.send(command);
  const intent = intentOf(state, command)!;

  const getMoving = (type: 'start' | 'resume'): void => {
    // A lone player who starts with a direction has a hand on the keys already.
    const isReady = type === 'start' && isDirection(command) && !hasTwoPlayers(state.game);
    applyAction(store, { type }, { isSummoned: true, isLeadingIn: state.hasClock && !isReady });
  };

  switch (intent) {
    case 'nextScreen':
      state.update(nextScreen(state));
      return true;
    case 'firstScreen':
      applyAction(store, { type: 'restart' });
      state.update(FIRST_SCREEN);
      break;
    case 'playAgain':
      applyAction(store, { type: 'restart' });
      getMoving('start');
      break;
    case 'start':
    case 'resume':
      getMoving(intent);
      break;
    case 'steer':
      break;
    default:
      applyAction(store, { type: intent });
  }
  if (isDirection(command)) applyAction(store, { type: 'turn', direction: command, player });
  return true;
}
