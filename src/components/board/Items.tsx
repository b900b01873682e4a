import { useMemo, type ReactNode } from 'react';
import { VECTORS } from '../../engine/geometry.js';
import type { Cell } from '../../engine/types.js';
import { useSnakeGame } from '../../store/context.js';
import { part } from '../part.js';
import type { Style } from '../root/view.js';

/** Something that stands in the board's grid. Its key makes it play its entrance in each new cell. */
const item = (name: string, { x, y }: Cell, style?: Style, children?: ReactNode): ReactNode => (
  <div key={`${x} ${y}`} {...part(name)} style={{ gridArea: `${y + 1}/${x + 1}`, ...style }}>
    {children}
  </div>
);

/** Everything on the board but the snake. */
export function Items({ picture }: { picture: ReactNode }): ReactNode {
  const { maze, bonus: bonusRule } = useSnakeGame(({ game }) => game.rules);
  const food = useSnakeGame(({ game }) => game.food);
  const bonus = useSnakeGame(({ game }) => game.bonus);
  const bite = useSnakeGame(({ game }) => game.bite);
  const crashed = useSnakeGame(({ game }) => game.cause && game.cause !== 'quit' && game);
  const impact = crashed && VECTORS[crashed.direction];
  const walls = useMemo(
    () =>
      maze?.map((row, y) =>
        Array.from(row.matchAll(/#+/g), ({ 0: run, index: x }) =>
          item('wall', { x, y }, { gridColumnEnd: x + run.length + 1 }),
        ),
      ),
    [maze],
  );

  return (
    <div {...part('items')} aria-hidden>
      <div {...part('items')}>{walls}</div>
      {food.map((cell) => item('food', cell, {}, picture))}
      {[bonus && item('bonus', bonus.cell, { '--_left': bonus.ticksLeft / bonusRule!.ticks })]}
      {[bite && item('bite', bite)]}
      {impact && [
        item('crash', crashed.head, { translate: `${impact.x * 70}% ${impact.y * 70}%` }),
      ]}
    </div>
  );
}
