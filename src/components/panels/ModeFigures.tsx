import { useEffect, type ReactNode } from 'react';
import { modeFailure } from '../../engine/modeList.js';
import type { Mode } from '../../engine/modes/types.js';
import type { GameState } from '../../engine/types.js';
import { useLook, useShown } from '../root/look.js';
import { modeText } from '../texts/modeTexts.js';
import { Figure } from './Figure.js';

/** As text, the figures compare by value, so that a move which changes none renders nothing. */
function figuresAsText({ id, definition }: Mode, game: GameState): string | Error {
  const own = game.modes.find((mode) => mode.id === id);
  try {
    return JSON.stringify((own && definition.figures?.({ game, ...own })) ?? {});
  } catch (cause) {
    return modeFailure(id, 'figures', cause);
  }
}

export function ModeFigures({ mode }: { mode: Mode }): ReactNode {
  const { messages } = useLook();
  const text = useShown(({ game }) => figuresAsText(mode, game));
  const fault = text instanceof Error ? text.message : undefined;
  // Figures change nothing, so neither the round nor the host's page need end for them.
  useEffect(() => void (fault && console.error(fault)), [fault]);
  if (text instanceof Error) return null;
  // Cast: it was made from such a record just above.
  return Object.entries(JSON.parse(text) as Record<string, string | number>).map(
    ([name, value]) => (
      <Figure key={name} name={name} label={modeText(mode, name, messages) ?? name}>
        {value}
      </Figure>
    ),
  );
}
