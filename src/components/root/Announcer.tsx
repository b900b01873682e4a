import type { ReactNode } from 'react';
import { part } from '../part.js';
import { report } from '../text.js';
import { useView } from './view.js';

/** The game's one live region. */
export function Announcer(): ReactNode {
  const { messages, scene } = useView();
  return (
    <div {...part('announcer')} role="status" aria-live="polite">
      {!scene.bot && report(scene, messages).join(', ')}
    </div>
  );
}
