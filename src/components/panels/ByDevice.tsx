import type { ReactNode } from 'react';
import { useSnakeGame } from '../../hooks/useGame.js';
import { useLook } from '../root/look.js';
import { anyModeText } from '../texts/modeTexts.js';

interface ByDeviceProps {
  keys: ReactNode;
  /** Goes before the text for a finger. */
  touch?: ReactNode;
}

/** How to steer with the device that was last used. Until one has been, CSS goes by the pointer. */
export function ByDevice({ keys, touch }: ByDeviceProps): ReactNode {
  const { messages } = useLook();
  const device = useSnakeGame((state) => state.device);
  const modes = useSnakeGame((state) => state.modes);
  if (device === 'gamepad') return <div className="rsk-device">{messages.gamepadHelp}</div>;
  return (
    <>
      {device !== 'touch' && (
        <div className="rsk-device" data-guess={device ?? 'fine'}>
          {keys}
        </div>
      )}
      {device !== 'keys' && (
        <div className="rsk-device" data-guess={device ?? 'coarse'}>
          {touch}
          <span className="rsk-caption">
            {anyModeText(modes, 'touch', messages) ?? messages.touchHelp}
          </span>
        </div>
      )}
    </>
  );
}
