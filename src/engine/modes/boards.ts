// A round's boards: the first, and those that a mode asks for.
import { newBoard } from '../createGame.js';
import { tell } from '../draft.js';
import { setTile } from '../grid.js';
import { isHarmlessFood, itemById } from '../items.js';
import { laySnake } from '../position.js';
import { refillFood } from '../rules/food.js';
import { applyPace } from '../rules/pace.js';
import { snakeCells } from '../inspect.js';
import { snakesOf } from '../snake.js';
import type { ResolvedRules } from '../types.js';
import type { Session } from './editor.js';
import { callHooks, runAs } from './hooks.js';
import { laySecondSnake, secondSnake } from './secondSnake.js';

/** Foods that hooks may add in answer to other foods, before that is taken for an endless chain. */
const MAX_NEW_ITEMS = 100_000;

function refuseEndlessFood({ modes }: Session): never {
  const ids = modes.filter(({ definition }) => definition.onFood).map(({ id }) => `"${id}"`);
  throw new Error(`The mode ${ids.join(' or ')} failed in onFood: it places food without end.`);
}

/** Tops the food up, and tells the modes of each food that is newer than the item `lastId`. */
export function serveFood(session: Session, lastId: number): void {
  const { game } = session;
  refillFood(game);
  for (let id = lastId + 1; id <= game.items.lastId; id++) {
    if (id > lastId + MAX_NEW_ITEMS) refuseEndlessFood(session);
    callHooks(session, 'onFood', () => {
      const item = itemById(game, id);
      return item && isHarmlessFood(item) ? item : null;
    });
  }
}

/** Readies a board that holds only the first snake, and any food that was laid by hand. */
export function furnish(session: Session, isByHand: boolean): void {
  const { game, modes } = session;
  modes.forEach(({ definition }, index) => {
    if (definition.ownFood) game.foodSupply = 'off';
    if (!definition.secondSnake) return;
    const second = game.others[0] ?? secondSnake(game, definition.secondSnake === 'computer');
    game.others = [second];
    runAs(session, index, 'setup', ({ draw }) => laySecondSnake(game, second, isByHand, draw));
  });
  callHooks(session, 'setup', () => undefined);
}

/** Moves the round to an empty board. Scores, time and the modes' own states go along. */
export function changeBoard(session: Session, rules: ResolvedRules): void {
  const { game } = session;
  const board = newBoard(rules, game.dice, null);
  // A speed that the player chose holds until a board asks for another.
  if (rules.tickMs !== game.rules.tickMs) {
    game.basePace = { ...board.basePace, tickScale: game.basePace.tickScale };
  }
  game.rules = rules;
  game.dice = board.dice;
  game.grid = board.grid;
  game.items = { ...board.items, lastId: game.items.lastId };
  game.bonus = null;
  game.foodSupply = 'on';
  applyPace(game);
  // The board came with a snake, whose place the game's own takes.
  const cells = snakeCells(board);
  for (const cell of cells) setTile(game, cell, 'free');
  laySnake(game, game, { snake: cells, direction: board.direction });
  furnish(session, false);
  for (const { player } of snakesOf(game)) tell(game, { type: 'relay', player });
}
