import type { Bot } from '../engine/autopilot/createAutopilot.js';
import { messageOf, oneOf, refuse } from '../engine/checks.js';
import { DIRECTIONS, isDirection } from '../engine/geometry.js';
import { hasEnded } from '../engine/inspect.js';
import type { GameReducer } from '../engine/reducer.js';
import type { GameState } from '../engine/types.js';
import type { Command } from '../store/commands.js';
import { nextRound } from '../store/rounds.js';
import { PAST_SCREENS } from '../store/screens.js';
import { isUnderWay } from '../store/selectors.js';
import type { Behaviour } from './types.js';

const REST_BETWEEN_ROUNDS_MS = 1500;
const A_MAKER = 'a function that makes a bot';

const checkMove = oneOf(DIRECTIONS);

function makeBot(make: (() => Bot) | undefined): Bot {
  let bot;
  try {
    bot = make?.();
  } catch (cause) {
    throw new Error(`autopilot must be ${A_MAKER}, but it threw: ${messageOf(cause)}`, { cause });
  }
  return typeof bot === 'function' ? bot : refuse('autopilot', A_MAKER, bot);
}

/** The game after one move of a bot. If it names no direction, it goes straight on. */
function moveOf(bot: Bot, game: GameState, reduce: GameReducer): GameState {
  const direction = checkMove(bot(game) ?? game.direction, "The autopilot's move");
  const turned = reduce(game, { type: 'turn', direction });
  // Under `stepOnTurn` the turn was the move.
  const next = turned.steps > game.steps ? turned : reduce(turned, { type: 'tick' });
  // At peace, a bot that pushes against a wall would stand there for ever.
  const isStuck = game.rules.peaceful && next.steps === game.steps;
  return isStuck ? reduce(next, { type: 'quit' }) : next;
}

/** Lets a bot play round after round, until the visitor joins in or it fails. */
export const runAutopilot: Behaviour = ({ store, props }) => {
  const { dispatch, update, watch } = store.getState();
  let isRetired = false;
  let isPausedByVisitor = false;
  let rest: ReturnType<typeof setTimeout> | undefined;

  const endRest = (): void => {
    if (rest !== undefined) clearTimeout(rest);
    rest = undefined;
  };

  const beginRound = (): void => {
    const bot = makeBot(props().autopilot);
    const tick = (game: GameState): GameState => {
      try {
        return moveOf(bot, game, store.getState().config.reduce);
      } catch (error) {
        isRetired = true;
        throw error;
      }
    };
    isPausedByVisitor = false;
    update({ ...nextRound(store.getState()), ...PAST_SCREENS, demo: { tick, send } });
  };

  const handBack = (): void => {
    if (store.getState().demo) update({ ...nextRound(store.getState()), demo: null });
  };

  /** The visitor can pause and resume the bot. Any other command starts a round of their own. */
  const send = (command: Command): boolean => {
    if (command !== 'pause' && command !== 'resume') {
      handBack();
      return store.getState().send(isDirection(command) ? command : 'start');
    }
    if (hasEnded(store.getState().game)) beginRound();
    dispatch({ type: store.getState().game.status === 'paused' ? 'resume' : command });
    return true;
  };

  /** Brings the round in line with who is watching. */
  const drive = (): void => {
    const { game, demo, isHeld, sight } = store.getState();
    const hasAudience = !isHeld && sight !== 'none';
    const isBetweenRounds = demo ? hasEnded(game) : !isUnderWay(game);
    if (isBetweenRounds && hasAudience && !isRetired) {
      rest ??= setTimeout(beginRound, REST_BETWEEN_ROUNDS_MS);
      return;
    }
    endRest();
    if (!demo) return;
    if (isRetired) handBack();
    else if (!hasAudience) dispatch({ type: 'pause' });
    else if (game.status === 'ready') dispatch({ type: 'start' });
    else if (!isPausedByVisitor) dispatch({ type: 'resume' });
  };

  const unwatch = watch((now, before) => {
    if (before.demo && !now.demo) isRetired = true;
    if (now.game.status !== before.game.status) {
      isPausedByVisitor = now.game.status === 'paused' && !now.isHeld && now.sight !== 'none';
    }
    // A bot is made for one game, and the host may have changed that.
    if (now.demo && now.demo === before.demo && now.config !== before.config) beginRound();
    else drive();
  });

  // A visitor's round goes on to its end first.
  if (!isUnderWay(store.getState().game)) beginRound();
  return [unwatch, endRest, handBack];
};
