import { isDirection } from '../engine/geometry.js';
import { hasEnded } from '../engine/reducer.js';
import type { GameAction } from '../engine/types.js';
import type { Command } from '../presets/types.js';
import { roundOf, seedFor } from './round.js';
import type { GameStore, GameStoreState } from './types.js';

export const currentScreen = ({
  game,
  options,
  screen,
}: GameStoreState): 'welcome' | 'instructions' | undefined =>
  game.status === 'ready' ? options.preset?.screens?.[screen] : undefined;

/** Turns a command into the actions that it means right now. Returns whether there were any. */
export function runCommand(store: GameStore, command: Command): boolean {
  const { game, dispatch, bot, isHeld, screen, options } = store.getState();
  const { status } = game;
  const isInPlay = status === 'running' || status === 'paused';

  const run = (...types: Exclude<GameAction['type'], 'turn'>[]): true => {
    for (const type of types) dispatch({ type });
    return true;
  };
  const goOn = (): true => {
    if (!options.preset?.screens?.[screen + 1]) return run('start');
    store.setState({ screen: screen + 1 });
    return true;
  };

  if (isHeld && command !== 'restart') return false;
  if (bot && command !== 'pause') {
    // Escape belongs to the host's dialog until the visitor plays.
    if (command === 'quit') return false;
    store.setState({ ...roundOf(options, seedFor(options)), bot: null });
    run('start');
    if (isDirection(command)) runCommand(store, command);
    return true;
  }

  switch (command) {
    case 'start':
      if (status === 'ready') return goOn();
      return status === 'paused' ? run('resume') : !isInPlay && run('restart', 'start');
    case 'pause':
      return isInPlay && run(status === 'paused' ? 'resume' : 'pause');
    case 'restart':
      return run('restart');
    case 'playAgain':
      return run('restart', 'start');
    case 'quit':
      return isInPlay && run('quit');
    case 'faster':
    case 'slower':
      return run(command);
    case 'yes':
      return hasEnded(game) && run('restart', 'start');
    case 'no':
      if (!hasEnded(game)) return false;
      store.setState({ screen: 0 });
      return run('restart');
    default:
      if (status === 'ready') goOn();
      dispatch({ type: 'turn', direction: command });
      return status === 'ready' || status === 'running';
  }
}
