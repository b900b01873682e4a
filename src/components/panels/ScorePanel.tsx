import type { ReactNode } from 'react';
import { useSnakeGame } from '../../store/context.js';
import type { GameStoreState } from '../../store/types.js';
import { part, type PartProps } from '../part.js';
import { useView } from '../root/view.js';

const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

interface StatProps {
  name: 'score' | 'best' | 'foodValue' | 'bonusValue' | 'level' | 'time';
  select: (state: GameStoreState) => ReactNode;
}

export function Stat({ name, select }: StatProps): ReactNode {
  return (
    <div {...part('stat')}>
      <dt>{useView().messages[name]}</dt>
      <dd {...part(name)}>{useSnakeGame(select)}</dd>
    </div>
  );
}

/** The score and the best score, and the other figures that the rules in force make relevant. */
export function ScorePanel(props: PartProps<'dl'>): ReactNode {
  useView('<ScorePanel>');
  const { speeds, levels, bonus } = useSnakeGame(({ game }) => game.rules);
  return (
    <dl {...part('panel', props)}>
      <Stat name="score" select={({ game }) => game.score} />
      <Stat name="best" select={({ best }) => best} />
      {speeds && <Stat name="foodValue" select={({ game }) => game.foodValue} />}
      {bonus && <Stat name="bonusValue" select={({ game }) => game.bonus?.value ?? 0} />}
      {levels && <Stat name="level" select={({ game }) => game.level} />}
      {levels && (
        <Stat name="time" select={({ game }) => clockTime(Math.floor(game.elapsedMs / 1000))} />
      )}
    </dl>
  );
}
