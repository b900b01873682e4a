'use client';

import { memo, useEffect, useState, type ReactNode } from 'react';
import { VECTORS } from '../../engine/geometry.js';
import type { Cell } from '../../engine/types.js';
import { hasEaten } from '../../hooks/useCallbacks.js';
import { useGameStore, useSnakeGame } from '../../store/context.js';
import { part } from '../part.js';
import { useView, type Style } from '../root/view.js';

interface ItemProps {
  name: string;
  cell: Cell;
  span?: number;
  style?: Style;
  children?: ReactNode;
}

/** Something that stands in the board's grid. */
const Item = /* @__PURE__ */ memo(function Item({
  name,
  cell,
  span = 1,
  style,
  children,
}: ItemProps) {
  const gridArea = `${cell.y + 1}/${cell.x + 1}/auto/span ${span}`;
  return (
    <div {...part(name)} style={useView('<Board>').inline({ gridArea, ...style })}>
      {children}
    </div>
  );
});

export const Walls = /* @__PURE__ */ memo(function Walls() {
  const maze = useSnakeGame(({ game }) => game.rules.maze);
  return maze?.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), ({ 0: run, index: x }) => (
      <Item key={`${x},${y}`} name="wall" cell={{ x, y }} span={run.length} />
    )),
  );
});

export function Foods({ picture }: { picture: ReactNode }): ReactNode {
  return useSnakeGame(({ game }) => game.food).map((cell) => (
    <Item key={`${cell.x},${cell.y}`} name="food" cell={cell}>
      {picture}
    </Item>
  ));
}

export function Bonus(): ReactNode {
  const bonus = useSnakeGame(({ game }) => game.bonus);
  const rule = useSnakeGame(({ game }) => game.rules.bonus);
  return (
    bonus &&
    rule && (
      <Item name="bonus" cell={bonus.cell} style={{ '--_left': bonus.ticksLeft / rule.ticks }} />
    )
  );
}

/** A burst where the snake last ate. The key makes each meal play it anew. */
export function Bite(): ReactNode {
  const store = useGameStore('<Board>');
  const [meal, setMeal] = useState<{ head: Cell; length: number } | null>(null);
  useEffect(
    () =>
      store.subscribe(({ game }, { game: before }) => {
        if (hasEaten(game, before)) setMeal(game);
        else if (game.steps < before.steps) setMeal(null);
      }),
    [store],
  );
  return meal && <Item key={meal.length} name="bite" cell={meal.head} />;
}

/** A mark between the head and what it hit. */
export function Crash(): ReactNode {
  const game = useSnakeGame(({ game }) => (game.cause && game.cause !== 'quit' ? game : null));
  if (!game) return null;
  const { x, y } = VECTORS[game.direction];
  return <Item name="crash" cell={game.head} style={{ translate: `${x * 60}% ${y * 60}%` }} />;
}
