import type { Mode, ModeState } from './modes/types.js';

/** A square of the board. 0,0 is top left; the border lies outside the board. */
export interface Cell {
  x: number;
  y: number;
}

/** A cell as its index in reading order. */
export type Spot = number;

/** A way to head, as seen on the screen. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** Where a round stands. */
export type Status = 'ready' | 'running' | 'paused' | 'over' | 'won';

/** Why a round was lost. `'snake'` is the other snake, and a mode names causes of its own. */
export type Cause = 'wall' | 'self' | 'snake' | 'quit' | (string & {});

/** Which snake: 0 is the first, and 1 the second. */
export type Player = 0 | 1;

/** These fields, each of which may be left out or `undefined`. */
export type Optional<T> = { [K in keyof T]?: T[K] | undefined };

/** One row of the speed-for-points table. */
export interface Speed {
  tickMs: number;
  foodValue: number;
}

/** Rows of text with `#` for a wall and `.` for a free cell, or a grid of ones and zeros. */
export type Maze = string | readonly (string | readonly (string | number)[])[];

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
  /** The walls. It sets the board's size. */
  maze: Maze | null;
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

/** How one snake lies. */
export interface Pose {
  /** The snake's cells, head first. */
  snake: readonly Cell[];
  /** Any way but into its neck. */
  direction: Direction;
}

/** A start laid out by hand. */
export interface Position extends Pose {
  /** Used as given. Left out, food is placed at random. */
  food?: readonly Cell[] | undefined;
  /** The second snake, for a mode that has one. */
  others?: readonly Pose[] | undefined;
}

/** What `createGame` takes. An option that is `undefined` means its default. */
export interface GameOptions {
  /** The rules that differ from the defaults. */
  rules?: Optional<Rules> | undefined;
  /** Any safe integer. The same seed and actions give the same game everywhere. */
  seed?: number | undefined;
  /** A start laid out by hand. */
  position?: Position | undefined;
  /** Ways to play, from `react-snake-kit/modes`. Their hooks run in this order. */
  modes?: readonly Mode[] | undefined;
}

/** What can happen to a game. */
export type GameAction =
  | { type: 'start' | 'pause' | 'resume' | 'quit' | 'tick' | 'faster' | 'slower' }
  | { type: 'restart'; seed?: number | undefined }
  | { type: 'turn'; direction: Direction; player?: Player | undefined };

/** What an item means to a snake, so that a bot needs to know no mode. */
export type Effect = 'wanted' | 'harmful' | 'solid' | 'neutral';

/** A food, or anything that a mode has put on the board. */
export interface Item {
  /** Stays the same while the item moves or changes. */
  id: number;
  /** Names its picture. Plain food is `'food'`. */
  kind: string;
  cell: Cell;
  effect: Effect;
  /** A snake that takes it eats it. */
  isFood?: boolean | undefined;
  /** A food's points, if not the game's `foodValue`. */
  value?: number | undefined;
  /** The cells that a food adds to the snake, if not one. */
  grow?: number | undefined;
  /** Entering it is a crash with this cause. */
  cause?: string | undefined;
  /** Names a second picture, which is drawn over the first. */
  badge?: string | undefined;
  /** It leaves when the game's `ticks` reach `until`, having been given so many `ticks`. */
  life?: { ticks: number; until: number } | undefined;
  /** A head that enters this item lands beyond that cell. */
  twin?: Cell | undefined;
}

/** What the snake ate. */
export interface Meal {
  kind: string;
  points: number;
  cell: Cell;
  player: Player;
}

/** Something that happened in a move. Callbacks, sound, bursts and the live region read these. */
export type GameEvent =
  | ({ type: 'eat' } & Meal)
  | { type: 'crash'; player: Player; cause: Cause }
  | { type: 'level'; level: number }
  | { type: 'win' }
  | { type: 'lose' }
  /** A mode has put the snake somewhere else, or turned it round. */
  | { type: 'relay'; player: Player }
  | { type: 'news'; mode: string; name: string; values: Values; cell: Cell | null };

/** What stands for each `{name}` in a text. */
export type Values = Record<string, string | number>;

/**
 * A cell of a snake, like a piece of pipe: the two sides by which it joins the rest. Their order
 * means nothing, so a snake of any length can be turned round by swapping its ends.
 */
export interface Segment {
  player: Player;
  sideA: Direction;
  sideB: Direction;
}

/** What a cell holds. A number is an item's id. A sealed cell is one that walls cut off. */
export type Tile = 'free' | 'bonus' | 'wall' | 'sealed' | number | Segment;

/** Each row counts its free tiles, so that placing food need not read the whole board. */
export type Grid = { tiles: Tile[]; free: number }[];

/** The items, spread by id over a few short lists, so that a change copies only one of them. */
export interface Items {
  shelves: readonly (readonly Item[])[];
  lastId: number;
  /** How many of them are foods that do no harm. */
  foods: number;
  /** No item's time is up before this tick. */
  nextExpiry: number | null;
}

/** All that belongs to one snake. */
export interface Snake {
  player: Player;
  head: Cell;
  tail: Cell;
  direction: Direction;
  /** Cells of snake. */
  length: number;
  score: number;
  /** Why it lost, or `null`. */
  cause: Cause | null;
  /** Moves made so far. A fatal move is not made. */
  steps: number;
  /** Whether a mode steers it. */
  isComputer: boolean;
  /** @internal The way by which the head came into its cell. */
  headWay: Direction;
  /** @internal The way by which the tail will leave its cell. */
  tailWay: Direction;
  /** @internal Turns that wait for a tick. */
  turns: readonly Direction[];
  /** @internal Cells that it has yet to grow. */
  growth: number;
}

/** The one copy of the state that an action makes, and that the rules then write to. */
export interface Draft extends Snake {
  status: Status;
  /** The snakes besides the first, whose fields the state has itself. */
  others: readonly Snake[];
  /** Which of two snakes won the round; `null` until then, and for a draw. */
  winner: Player | null;
  /** Stays 1 without the `levels` rule. */
  level: number;
  /** Ticks so far. */
  ticks: number;
  /** The sum of `tickMs` over the ticks so far. */
  elapsedMs: number;
  /** Milliseconds between moves now. */
  tickMs: number;
  /** Points for a food now. */
  foodValue: number;
  /** The bonus food on the board, and what it is worth now. */
  bonus: { cell: Cell; ticksLeft: number; value: number } | null;
  /** The rules in force. A mode that lays a board of its own changes them. */
  rules: ResolvedRules;
  seed: number;
  /** The start, if it was laid out by hand. */
  position: Position | null;
  /** Each mode's id, options and own state. */
  modes: readonly ModeState[];
  /** @internal The rules that the round was made with. */
  givenRules: ResolvedRules;
  /** @internal */
  grid: Grid;
  /** @internal */
  items: Items;
  /** @internal What happened in the action that led to this state. */
  events: readonly GameEvent[];
  /** @internal Foods eaten, bonuses aside. */
  meals: number;
  /** @internal Food that was laid by hand is topped up only once some of it has gone. */
  foodSupply: 'on' | 'waiting' | 'off';
  /** @internal The pace before the level is applied, and a mode's factor for the tick. */
  basePace: Speed & { tickScale: number };
  /** @internal The generator's state. */
  dice: number;
}

/** A game at one moment. Plain JSON, never changed in place. */
export type GameState = Readonly<Draft>;
