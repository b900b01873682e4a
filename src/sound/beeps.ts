import type { GameState } from '../engine/types.js';
import { hasEaten } from '../hooks/useCallbacks.js';
import { listen, stopAll, windowOf } from '../input/listen.js';
import type { Sound } from './types.js';

const NOTE_SECONDS = 0.09;
const VOLUME = 0.12;
const GESTURES = ['click', 'keydown', 'pointerup'] as const;

/** Notes in hertz for what just happened. */
function tuneFor(game: GameState, before: GameState): number[] {
  if (game.status !== before.status) {
    if (game.status === 'won') return [523, 659, 784, 1047, 784, 1047];
    if (game.status === 'over') return [294, 220, 147];
  }
  if (!hasEaten(game, before)) return [];
  const isSpecial = game.meals === before.meals || game.level > before.level;
  return isSpecial ? [659, 880, 1319] : [587, 880];
}

function play(audio: AudioContext, tune: number[]): void {
  tune.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 1.5 * NOTE_SECONDS;
    const oscillator = audio.createOscillator();
    const envelope = audio.createGain();
    oscillator.type = 'triangle';
    oscillator.frequency.value = frequency;
    envelope.gain.setValueAtTime(VOLUME, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(envelope);
    envelope.connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
  });
}

/** Sound effects for the `sound` prop, synthesised with Web Audio. */
export const beeps: Sound = (store, root) => {
  const view = windowOf(root);
  let audio: AudioContext | undefined;

  // Browsers let sound start only inside a gesture. On the window, this comes after the game has acted.
  const wake = (): void => {
    const { game, bot, isMuted } = store.getState();
    // jsdom has no Web Audio.
    if (game.status !== 'running' || bot || isMuted || !('AudioContext' in view)) return;
    audio ??= new view.AudioContext();
    if (audio.state === 'suspended') void audio.resume();
  };

  return stopAll(
    ...GESTURES.map((gesture) => listen(view, gesture, wake)),
    store.subscribe(({ game, bot, isMuted }, before) => {
      if (audio && !bot && !isMuted) play(audio, tuneFor(game, before.game));
    }),
    () => void audio?.close(),
  );
};
