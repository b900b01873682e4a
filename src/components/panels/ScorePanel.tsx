import type { ReactNode } from 'react';
import { secondsPlayed } from '../../hooks/useScene.js';
import { part, type PartProps } from '../part.js';
import { useView } from '../root/view.js';

/** The score and the best score, and the other figures that the rules in force make relevant. */
export function ScorePanel(props: PartProps<'dl'>): ReactNode {
  const { messages, scene } = useView('<ScorePanel>');
  const { game, best } = scene;
  const { speeds, levels, bonus } = game.rules;
  const seconds = secondsPlayed(scene);

  const stat = (
    name: 'score' | 'best' | 'foodValue' | 'bonusValue' | 'level' | 'time',
    value: ReactNode,
  ): ReactNode => (
    <div {...part('stat')}>
      <dt>{messages[name]}</dt>
      <dd {...part(name)}>{value}</dd>
    </div>
  );

  return (
    <dl {...part('panel', props)}>
      {stat('score', game.score)}
      {stat('best', best)}
      {speeds && stat('foodValue', game.foodValue)}
      {bonus && stat('bonusValue', game.bonus?.value ?? 0)}
      {levels && stat('level', game.level)}
      {levels &&
        stat('time', `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`)}
    </dl>
  );
}
