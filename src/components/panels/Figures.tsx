import type { ReactNode } from 'react';
import type { GameState } from '../../engine/types.js';
import { part, type PartProps } from '../part.js';
import { useLook, useShown } from '../root/look.js';
import { anyModeText } from '../texts/modeTexts.js';
import { Figure, type FigureProps } from './Figure.js';
import { ModeFigures } from './ModeFigures.js';

/** Renders only when its own text changes. A bare text node would go stale on a translated page. */
const Live = ({ of }: { of: (game: GameState) => string | number }): ReactNode => (
  <span className="rsk-caption">{useShown(({ game }) => of(game))}</span>
);

function timePlayed({ elapsedMs }: GameState): string {
  const seconds = Math.floor(elapsedMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The scores, then `children`, then the figures that the rules and modes in force make relevant. */
export function Figures({ children, ...props }: PartProps<'dl'>): ReactNode {
  const { messages } = useLook();
  const { speeds, levels, bonus } = useShown(({ game }) => game.rules);
  const modes = useShown((shown) => shown.modes);
  const hasTwo = useShown(({ game }) => game.others.length > 0);

  const hasModeFigures = modes.some(({ definition }) => definition.figures);

  const figure = (
    name: string,
    label: string,
    of: (game: GameState) => string | number,
    more?: Partial<FigureProps>,
  ): ReactNode => (
    <Figure name={name} label={label} {...more}>
      <Live of={of} />
    </Figure>
  );
  const nameOf = (player: number): string =>
    anyModeText(modes, `player${player}`, messages) ?? messages.score;

  return (
    <dl {...part('panel', props)} data-many={hasModeFigures || undefined}>
      {hasTwo
        ? figure('score', nameOf(0), (game) => game.score, { player: 0 })
        : figure('score', messages.score, (game) => game.score, { kind: 'food' })}
      {hasTwo &&
        figure('otherScore', nameOf(1), (game) => game.others[0]?.score ?? 0, { player: 1 })}
      {children}
      {speeds && figure('foodValue', messages.foodValue, (game) => game.foodValue)}
      {bonus &&
        figure('bonusValue', messages.bonusValue, (game) => game.bonus?.value ?? 0, {
          kind: 'bonus',
        })}
      {levels && figure('level', messages.level, (game) => game.level)}
      {levels && figure('time', messages.time, timePlayed)}
      {modes.map((mode) => mode.definition.figures && <ModeFigures key={mode.id} mode={mode} />)}
    </dl>
  );
}
