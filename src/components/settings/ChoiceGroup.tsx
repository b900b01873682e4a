import { useId, type ReactNode } from 'react';
import type { PictureData } from '../../engine/modes/types.js';
import { holder, part } from '../part.js';
import { Drawing } from '../pictures/Drawing.js';

export interface Tile {
  label: string;
  picture: PictureData | undefined;
  help?: string | undefined;
  isOn: boolean;
  isDisabled?: boolean;
  onChoose: () => void;
}

/** A heading and its pictured choices. They are buttons, so the arrows stay the game's. */
export function ChoiceGroup({ label, tiles }: { label: string; tiles: Tile[] }): ReactNode {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className="rsk-group" data-count={tiles.length}>
      <div id={id} className="rsk-legend">
        {label}
      </div>
      {tiles.map(({ label, picture, help, isOn, isDisabled, onChoose }, index) => (
        <button
          key={index}
          type="button"
          {...part('choice')}
          title={help}
          aria-pressed={isOn}
          aria-disabled={isDisabled}
          onClick={isDisabled ? undefined : onChoose}
        >
          <span {...holder('emblem')} aria-hidden>
            {picture && <Drawing of={picture} />}
          </span>
          <span {...part('caption')}>{label}</span>
        </button>
      ))}
    </div>
  );
}
