import type { Sound } from '../behaviours/types.js';
import { lookUp } from '../engine/lookUp.js';
import { MuteButton } from './MuteButton.js';
import { playAloud } from './playAloud.js';

const NOTE_SECONDS = 0.09;
const VOLUME = 0.12;

/** In hertz. */
const TUNES: Record<string, readonly number[]> = {
  eat: [587, 880],
  bonus: [659, 880, 1319],
  level: [659, 880, 1319],
  over: [294, 220, 147],
  won: [523, 659, 784, 1047, 784, 1047],
};

function playNote(audio: AudioContext, frequency: number, start: number): void {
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
}

/** For the `sound` prop: effects synthesised with Web Audio, and a mute button among the `<Controls>`. */
export const beeps: Sound = {
  MuteButton,
  play: playAloud((audio) => ({ name, notes = lookUp(TUNES, name) }) => {
    notes?.forEach((note, index) =>
      playNote(audio, note, audio.currentTime + index * NOTE_SECONDS),
    );
    return notes !== undefined;
  }),
};
