import type { GameState } from '../engine/types.js';
import { hasEaten } from '../engine/inspect.js';
import { listen, stopAll } from '../input/listen.js';
import type { GameStore } from '../store/types.js';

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

/** Plays a store's game aloud, and returns what silences it. */
export function playAloud(store: GameStore, view: Window & typeof globalThis): () => void {
  let audio: AudioContext | undefined;

  // Browsers let sound start only inside a gesture. On the window, this comes after the game has acted.
  const wake = (): void => {
    const { game, bot } = store.getState();
    // jsdom has no Web Audio.
    if (game.status !== 'running' || bot || !('AudioContext' in view)) return;
    audio ??= new view.AudioContext();
    if (audio.state === 'suspended') void audio.resume();
  };

  return stopAll([
    ...GESTURES.map((gesture) => listen(view, gesture, wake)),
    store.subscribe(({ game, bot }, before) => {
      if (audio && !bot) play(audio, tuneFor(game, before.game));
    }),
    () => audio?.close(),
  ]);
}
