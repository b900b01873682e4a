/** A square of the board. 0,0 is top left; the border lies outside the board. */
export interface Cell {
  x: number;
  y: number;
}

/** A cell as its index in reading order. Lists of numbers are much quicker to search and copy. */
export type Spot = number;

/** A way to head, as seen on the screen. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** Where a round stands. */
export type Status = 'ready' | 'running' | 'paused' | 'over' | 'won';

/** Why a round was lost. */
export type Cause = 'wall' | 'self' | 'quit';

/** One row of the speed-for-points table. */
export interface Speed {
  tickMs: number;
  foodValue: number;
}

/** Everything that decides how a game plays. Plain JSON. */
export interface Rules {
  /** Columns, 4 to 200. */
  width: number;
  /** Rows, 4 to 200. */
  height: number;
  /** Whether the border kills, or leads to the far side. */
  edges: 'walls' | 'wrap';
  /** Milliseconds between moves at the start, 10 to 10,000. */
  tickMs: number;
  /** Foods on the board at once, 1 to 1,000. */
  foodCount: number;
  /** Points for a food at the start. */
  foodValue: number;
  /** Rows of text, `#` a wall and `.` free, as an array or one string. Sets the board's size. */
  maze: string | readonly string[] | null;
  /** Cells of snake at the start; fewer where the board has no room for them. */
  startLength: number;
  /** The first heading; another where the board has no room for this one. */
  startDirection: Direction;
  /** The head starts on a random cell of this rectangle. Without one that fits, in the middle. */
  startArea: { x: number; y: number; width: number; height: number } | null;
  /** A turn, or a press of the present direction, moves the snake at once, on top of the timer. */
  stepOnTurn: boolean;
  /** The cell that the tail is leaving kills. */
  solidTail: boolean;
  /** A fatal move does not happen. */
  peaceful: boolean;
  /** The table that the `faster` and `slower` actions move along. */
  speeds: readonly Speed[] | null;
  /** A level `every` so many foods multiplies the tick by `tickFactor`, and adds to a food's worth. */
  levels: { every: number; tickFactor: number; minTickMs: number } | null;
  /** A bonus food `every` so many foods. Its `value` runs down to nothing over `ticks` ticks. */
  bonus: { every: number; ticks: number; value: number } | null;
}

/** Rules that were checked and completed. */
export interface ResolvedRules extends Rules {
  maze: readonly string[] | null;
}

/** A start laid out by hand. */
export interface Position {
  /** The snake's cells, head first. */
  snake: readonly Cell[];
  /** Any way but into its neck. */
  direction: Direction;
  /** Used as given. Left out, food is placed at random. */
  food?: readonly Cell[];
}

/** What `createGame` takes. An option that is `undefined` means its default. */
export interface GameOptions {
  /** The rules that differ from the defaults. */
  rules?: Partial<Rules>;
  /** Any safe integer. The same seed and actions give the same game everywhere. */
  seed?: number;
  /** A start laid out by hand. */
  position?: Position;
}

/** What can happen to a game. */
export type GameAction =
  | { type: 'start' | 'pause' | 'resume' | 'quit' | 'tick' | 'faster' | 'slower' }
  | { type: 'restart'; seed?: number }
  | { type: 'turn'; direction: Direction };

/**
 * What a cell holds. A snake cell holds the way to the next segment, and the head the way it came
 * in. A sealed cell is one that walls cut off from the snake.
 */
export type Tile = Direction | 'free' | 'food' | 'bonus' | 'wall' | 'sealed';

/** Each row counts its free tiles, so that placing food need not read the whole board. */
export type Grid = { tiles: Tile[]; free: number }[];

/** The one copy of the state that an action makes, and that the rules then write to. */
export interface Draft {
  status: Status;
  /** Why the round was lost, or `null`. */
  cause: Cause | null;
  score: number;
  /** Stays 1 without the `levels` rule. */
  level: number;
  /** Moves made so far. A fatal move is not made. */
  steps: number;
  /** The sum of `tickMs` over the ticks so far. */
  elapsedMs: number;
  /** Milliseconds between moves now. */
  tickMs: number;
  /** Points for a food now. */
  foodValue: number;
  direction: Direction;
  head: Cell;
  /** Cells of snake. */
  length: number;
  /** The bonus food on the board, and what it is worth now. */
  bonus: { cell: Cell; ticksLeft: number; value: number } | null;
  rules: ResolvedRules;
  seed: number;
  /** The start, if it was laid out by hand. */
  position: Position | null;
  /** @internal */
  grid: Grid;
  /** @internal */
  tail: Cell;
  /** @internal */
  food: Spot[];
  /** @internal Turns that wait for a tick. */
  turns: readonly Direction[];
  /** @internal Foods eaten, bonuses aside. */
  meals: number;
  /** @internal Where the snake last ate. */
  bite: Cell | null;
  /** @internal The length that wins. */
  capacity: number;
  /** @internal The pace before the level is applied. */
  basePace: Speed;
  /** @internal The generator's state. */
  dice: number;
}

/** A game at one moment. Plain JSON, never changed in place. */
export type GameState = Readonly<Draft>;
