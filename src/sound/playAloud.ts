import type { Behaviour } from '../behaviours/types.js';
import type { GameEvent } from '../engine/types.js';
import { listen, windowOf } from '../input/dom.js';
import { eventsBetween, hasTwoPlayers, isSteering } from '../store/selectors.js';
import type { GameStoreState } from '../store/types.js';
import { mute, recallMute } from './mute.js';

const GESTURES = ['click', 'keydown', 'pointerup', 'touchend'] as const;

/** A moment to be heard: `eat`, `bonus`, `level`, `over`, `won`, or a mode's news with its notes. */
export interface Cue {
  name: string;
  notes?: readonly number[] | undefined;
}

/** Gets the page's audio once there is some, and returns what plays a cue and says whether it did. */
export type Voice = (audio: AudioContext) => (cue: Cue) => boolean;

function cueOf(event: GameEvent, { game, modes }: GameStoreState): Cue | undefined {
  switch (event.type) {
    case 'eat':
      if (game.others[event.player - 1]?.isComputer) return undefined;
      return { name: event.kind === 'bonus' ? 'bonus' : 'eat' };
    case 'level':
      return { name: 'level' };
    case 'win':
      return { name: 'won' };
    case 'lose':
      return { name: hasTwoPlayers(game) && game.winner !== null ? 'won' : 'over' };
    case 'news':
      return {
        name: event.name,
        notes: modes.find(({ id }) => id === event.mode)?.definition.sounds?.[event.name],
      };
    default:
      return undefined;
  }
}

async function resume(audio: AudioContext): Promise<void> {
  try {
    await audio.resume();
  } catch {
    // The device is busy, as during a call. The next gesture tries again.
  }
}

/** Plays the player's own rounds aloud, in any layout. */
export const playAloud =
  (voice: Voice): Behaviour =>
  ({ store, root, props }) => {
    const view = windowOf(root);
    let audio: AudioContext | undefined;
    let play: ReturnType<Voice> | undefined;

    const wake = (): void => {
      // jsdom has no Web Audio.
      if (mute.getState() || !('AudioContext' in view)) return;
      audio ??= new view.AudioContext();
      play ??= voice(audio);
      // iOS has a state of its own, "interrupted", after a call or a change of tab.
      if (['suspended', 'interrupted'].includes(audio.state)) void resume(audio);
    };

    recallMute(props().storage);
    return [
      // Browsers let sound start only once the page has had a gesture, and iOS only inside one.
      ...GESTURES.map((gesture) => listen(view, gesture, wake, { capture: true })),
      store.getState().watch((now, before) => {
        if (now.demo || mute.getState()) return;
        const hadGesture = audio !== undefined || view.navigator.userActivation?.hasBeenActive;
        const cues = eventsBetween(now.game, before.game).map((event) => cueOf(event, now));
        // A gamepad makes no gestures of its own.
        if (hadGesture && (cues.length || (isSteering(now) && !isSteering(before)))) wake();
        // Of all that happened in a move, the last is the most telling.
        cues.reverse().some((cue) => cue && play?.(cue));
      }),
      () => audio?.close(),
    ];
  };
