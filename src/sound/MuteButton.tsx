import type { ReactNode } from 'react';
import { Button } from '../components/panels/Button.js';
import { useLook } from '../components/root/look.js';
import { useGame } from '../hooks/useGame.js';
import { useSelected } from '../hooks/useSelected.js';
import { soundEnglish } from '../locales/en.js';
import { mute, toggleMute } from './mute.js';

const SPEAKER = 'M4 10v4h3l4.5 4V6L7 10z';
const WAVES = 'M15.5 9.5a4 4 0 0 1 0 5m3-7.5a8 8 0 0 1 0 10';
const CROSS = 'M16 9.5l5 5m0-5-5 5';

export function MuteButton(): ReactNode {
  const { storage } = useGame();
  const { messages } = useLook();
  const isMuted = useSelected(mute, Boolean);
  return (
    <Button
      label={messages.mute ?? soundEnglish.mute}
      icon={SPEAKER + (isMuted ? CROSS : WAVES)}
      aria-pressed={isMuted}
      onClick={() => toggleMute(storage)}
    />
  );
}
