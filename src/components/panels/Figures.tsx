import { useEffect, type ReactNode } from 'react';
import { messageOf } from '../../engine/checks.js';
import type { Mode } from '../../engine/modes/types.js';
import type { GameState, Player } from '../../engine/types.js';
import { part, type PartProps } from '../part.js';
import { Drawing } from '../pictures/Drawing.js';
import { usePictures } from '../pictures/usePictures.js';
import { useLook, useShown } from '../root/look.js';
import { PORTRAIT } from '../snake/creature.js';
import { anyModeText, modeText } from '../texts/modeTexts.js';

interface FigureProps {
  name: string;
  label: string;
  /** The kind whose picture it has, if not its own name. */
  kind?: string;
  player?: Player;
  children: ReactNode;
}

/** A number with its picture. The label is for screen readers, and for looks that show it. */
export function Figure({ name, label, kind = name, player, children }: FigureProps): ReactNode {
  const illustrate = usePictures();
  const where = { cell: { x: 0, y: 0 }, index: 0 };
  const picture =
    player === undefined
      ? illustrate({ kind, ...where })
      : (illustrate({ kind: 'head', ...where, player }) ?? <Drawing of={PORTRAIT} />);
  return (
    <div {...part('stat')} data-name={name} data-player={player} title={label}>
      <dt className="rsk-term">
        {picture && (
          <span {...part('emblem')} aria-hidden>
            {picture}
          </span>
        )}
        <span {...part(picture ? 'label' : 'caption')}>{label}</span>
      </dt>
      <dd className="rsk-value" data-part={name}>
        {children}
      </dd>
    </div>
  );
}

/** Renders only when its own text changes. A bare text node would go stale on a translated page. */
const Live = ({ of }: { of: (game: GameState) => string | number }): ReactNode => (
  <span className="rsk-caption">{useShown(({ game }) => of(game))}</span>
);

function timePlayed({ elapsedMs }: GameState): string {
  const seconds = Math.floor(elapsedMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** As text, the figures compare by value, so that a move which changes none renders nothing. */
function figuresAsText({ id, definition }: Mode, game: GameState): string | Error {
  const own = game.modes.find((mode) => mode.id === id);
  try {
    return JSON.stringify((own && definition.figures?.({ game, ...own })) ?? {});
  } catch (cause) {
    return new Error(`The mode "${id}" failed in figures: ${messageOf(cause)}`, { cause });
  }
}

function ModeFigures({ mode }: { mode: Mode }): ReactNode {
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
