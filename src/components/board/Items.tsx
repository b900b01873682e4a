import { useMemo, type ReactNode } from 'react';
import { VECTORS } from '../../engine/geometry.js';
import { foodCells } from '../../engine/inspect.js';
import type { Cell } from '../../engine/types.js';
import { part } from '../part.js';
import { useView, type Style } from '../root/view.js';

/** Something that stands in the board's grid. Its key makes it play its entrance in each new cell. */
const item = (name: string, { x, y }: Cell, style?: Style, children?: ReactNode): ReactNode => (
  <div
    key={`${name} ${x} ${y}`}
    {...part(name)}
    style={{ gridArea: `${y + 1}/${x + 1}`, ...style }}
  >
    {children}
  </div>
);

/** Everything on the board but the snake. */
export function Items({ picture }: { picture: ReactNode }): ReactNode {
  const { game } = useView().scene;
  const { rules, bonus, bite, cause } = game;
  const impact = VECTORS[game.direction];
  const walls = useMemo(
    () =>
      rules.maze?.map((row, y) =>
        Array.from(row.matchAll(/#+/g), ({ 0: run, index: x }) =>
          item('wall', { x, y }, { gridColumnEnd: x + run.length + 1 }),
        ),
      ),
    [rules],
  );

  return (
    <div {...part('items')} aria-hidden>
      <div {...part('items')}>{walls}</div>
      {foodCells(game).map((cell) => item('food', cell, {}, picture))}
      {bonus && item('bonus', bonus.cell, { '--_left': bonus.ticksLeft / rules.bonus!.ticks })}
      {bite && item('bite', bite)}
      {cause &&
        cause !== 'quit' &&
        item('crash', game.head, { translate: `${impact.x * 70}% ${impact.y * 70}%` })}
    </div>
  );
}
