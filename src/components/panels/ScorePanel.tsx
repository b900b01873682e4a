'use client';

import { forwardRef, type HTMLAttributes, type ReactNode } from 'react';
import { useSnakeGame } from '../../store/context.js';
import type { GameStoreState } from '../../store/types.js';
import { part } from '../part.js';
import { useView } from '../root/view.js';

function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

interface StatProps {
  name: string;
  label: string;
  select: (state: GameStoreState) => number | string;
}

export function Stat({ name, label, select }: StatProps): ReactNode {
  return (
    <div {...part('stat')}>
      <dt>{label}</dt>
      <dd data-part={name}>{useSnakeGame(select)}</dd>
    </div>
  );
}

/** The score and the best score, and the other figures that the rules in force make relevant. */
export const ScorePanel = /* @__PURE__ */ forwardRef<
  HTMLDListElement,
  HTMLAttributes<HTMLDListElement>
>(function ScorePanel({ className, ...listProps }, ref) {
  const { messages } = useView('<ScorePanel>');
  const { speeds, levels, bonus } = useSnakeGame(({ game }) => game.rules);
  return (
    <dl {...listProps} {...part('panel', className)} ref={ref}>
      <Stat name="score" label={messages.score} select={({ game }) => game.score} />
      <Stat name="best" label={messages.best} select={({ best }) => best} />
      {speeds && (
        <Stat name="food-value" label={messages.foodValue} select={({ game }) => game.foodValue} />
      )}
      {bonus && (
        <Stat
          name="bonus-value"
          label={messages.bonus}
          select={({ game }) => game.bonus?.value ?? '–'}
        />
      )}
      {levels && <Stat name="level" label={messages.level} select={({ game }) => game.level} />}
      {levels && (
        <Stat name="time" label={messages.time} select={({ game }) => clockTime(game.elapsedMs)} />
      )}
    </dl>
  );
});
