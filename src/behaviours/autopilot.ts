import type { Bot } from '../engine/autopilot/createAutopilot.js';
import { oneOf, refuse } from '../engine/checks.js';
import { DIRECTIONS, isDirection } from '../engine/geometry.js';
import { hasEnded } from '../engine/inspect.js';
import type { GameState } from '../engine/types.js';
import type { Command } from '../store/commands.js';
import { nextRound } from '../store/rounds.js';
import { PAST_SCREENS } from '../store/screens.js';
import type { Behaviour } from './types.js';

const REST_BETWEEN_ROUNDS_MS = 1500;

const checkMove = oneOf(DIRECTIONS);

/** Lets a bot play round after round, until the visitor joins in. */
export const runAutopilot: Behaviour = ({ store, props }) => {
  const { dispatch, update, watch } = store.getState();
  /** Playing for want of a visitor, or waiting for theirs to end. Not after they join or it fails. */
  let isOnDuty = true;
  /** Paused for want of an audience, and not by the visitor. */
  let isResting = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const tickWith = (bot: Bot, game: GameState): GameState => {
    const { reduce } = store.getState().config;
    try {
      const direction = checkMove(bot(game) ?? game.direction, "The autopilot's move");
      const turned = reduce(game, { type: 'turn', direction });
      // Under `stepOnTurn` the turn was the move.
      const next = turned.steps > game.steps ? turned : reduce(turned, { type: 'tick' });
      // At peace, a bot that pushes against a wall would stand there for ever.
      const isStuck = game.rules.peaceful && next.steps === game.steps;
      return isStuck ? reduce(next, { type: 'quit' }) : next;
    } catch (error) {
      isOnDuty = false;
      throw error;
    }
  };

  const handBack = (): void => update({ ...nextRound(store.getState()), demo: null });

  const send = (command: Command): boolean => {
    if (command !== 'pause' && command !== 'resume') {
      isOnDuty = false;
      handBack();
      return store.getState().send(isDirection(command) ? command : 'start');
    }
    if (hasEnded(store.getState().game)) beginRound();
    isResting = false;
    dispatch({ type: store.getState().game.status === 'paused' ? 'resume' : command });
    return true;
  };

  const beginRound = (): void => {
    isResting = false;
    const bot = props().autopilot?.();
    if (typeof bot !== 'function') refuse('autopilot', 'a function that makes a bot', bot);
    const demo = { tick: (game: GameState) => tickWith(bot, game), send };
    update({ ...nextRound(store.getState()), ...PAST_SCREENS, demo });
    drive();
  };

  const drive = (): void => {
    const { game, demo, isHeld, sight } = store.getState();
    const hasAudience = !isHeld && sight !== 'none';
    if (isOnDuty && hasAudience && hasEnded(game)) {
      timer ??= setTimeout(beginRound, REST_BETWEEN_ROUNDS_MS);
      return;
    }
    if (timer !== undefined) clearTimeout(timer);
    timer = undefined;
    if (!isOnDuty) {
      if (demo && hasEnded(game)) handBack();
    } else if (demo && !hasAudience) {
      isResting ||= game.status === 'running';
      dispatch({ type: 'pause' });
    } else if (demo && (isResting || game.status === 'ready')) {
      isResting = false;
      dispatch({ type: game.status === 'ready' ? 'start' : 'resume' });
    }
  };

  // A bot is made for one game, and the host may have changed that.
  const unwatch = watch((now, before) =>
    now.demo && now.demo === before.demo && now.config !== before.config ? beginRound() : drive(),
  );
  // A visitor's round goes on to its end first.
  const { status } = store.getState().game;
  if (status !== 'running' && status !== 'paused') beginRound();
  return [unwatch, () => clearTimeout(timer), () => store.getState().demo && handBack()];
};
