import type { Sound } from '../behaviours/types.js';
import { isPlainObject, messageOf, refuse } from '../engine/checks.js';
import { MuteButton } from './MuteButton.js';
import { playAloud, type Voice } from './playAloud.js';

/** The address of a file for each moment: `eat`, `bonus`, `level`, `over`, `won`, or a mode's news. */
export type SoundFiles = Readonly<Record<string, string | undefined>>;

/** So that equal files written inline do not load again at each render. */
const made = new Map<string, Sound>();

async function load(audio: AudioContext, url: string): Promise<AudioBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return audio.decodeAudioData(await response.arrayBuffer());
}

const voiceOf =
  (files: SoundFiles): Voice =>
  (audio) => {
    const buffers = new Map<string, AudioBuffer>();
    for (const [name, url] of Object.entries(files)) {
      if (!url) continue;
      load(audio, url).then(
        (buffer) => buffers.set(name, buffer),
        // The game plays on without it.
        (error) =>
          console.warn(`The sound "${name}" cannot be loaded from ${url}: ${messageOf(error)}`),
      );
    }
    return ({ name }) => {
      const buffer = buffers.get(name) ?? (name === 'bonus' ? buffers.get('eat') : undefined);
      if (!buffer) return false;
      const source = audio.createBufferSource();
      source.buffer = buffer;
      source.connect(audio.destination);
      source.start();
      return true;
    };
  };

/** For the `sound` prop: plays your own files. A moment without one is silent. */
export function createSound(files: SoundFiles): Sound {
  if (!isPlainObject(files)) refuse("createSound's files", 'an object', files);
  for (const [name, url] of Object.entries(files)) {
    if (url && typeof url !== 'string') refuse(`The sound "${name}"`, "a file's address", url);
  }
  const key = JSON.stringify(files);
  if (!made.has(key)) made.set(key, { MuteButton, play: playAloud(voiceOf({ ...files })) });
  return made.get(key)!;
}
