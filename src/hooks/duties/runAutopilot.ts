import { hasEnded } from '../../engine/reducer.js';
import type { Duty } from '../types.js';

const REST_BETWEEN_ROUNDS_MS = 1500;

/** Lets the bot play round after round, until a command from the visitor takes it out of the store. */
export const runAutopilot: Duty = (store, _root, props) => {
  /** Paused for want of an audience, and not by the visitor. */
  let isResting = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const drive = (): void => {
    const { game, bot, isHeld, isAway } = store.getState();
    if (timer) clearTimeout(timer);
    if (!bot) return;
    if (isAway || isHeld) {
      isResting ||= game.status === 'running';
    } else if (game.status === 'ready') {
      dispatch({ type: 'start' });
    } else if (hasEnded(game)) {
      timer = setTimeout(() => {
        store.setState({ bot: props.autopilot?.() });
        dispatch({ type: 'restart' });
      }, REST_BETWEEN_ROUNDS_MS);
    } else if (isResting) {
      isResting = false;
      dispatch({ type: 'resume' });
    }
  };

  const { game, bot, dispatch } = store.getState();
  if (bot || game.status === 'ready') store.setState({ bot: props.autopilot?.() });
  if (bot) dispatch({ type: 'restart' });
  return [store.subscribe(drive), () => clearTimeout(timer)];
};
