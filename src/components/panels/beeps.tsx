import { useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { playAloud } from '../../hooks/playAloud.js';
import { windowOf } from '../../input/listen.js';
import { soundEnglish } from '../../locales/en.js';
import { part } from '../part.js';
import { useView } from '../root/view.js';

function MuteButton(): ReactNode {
  const { store, messages } = useView();
  const [isMuted, setMuted] = useState(false);
  const buttonRef = useRef<HTMLButtonElement>(null);
  useEffect(
    () => (isMuted ? undefined : playAloud(store, windowOf(buttonRef.current!))),
    [store, isMuted],
  );
  return (
    <button
      {...part('button')}
      type="button"
      aria-pressed={isMuted}
      onClick={() => setMuted(!isMuted)}
      ref={buttonRef}
    >
      {messages.mute ?? soundEnglish.mute}
    </button>
  );
}

/** For the `sound` prop: effects synthesised with Web Audio, and a mute button among the `<Controls>`. */
export const beeps: ComponentType = MuteButton;
