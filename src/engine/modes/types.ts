import type { Check } from '../checks.js';
import type { Shape } from '../picture.js';
import type {
  Cause,
  Cell,
  Direction,
  Draft,
  Effect,
  GameState,
  Item,
  Meal,
  Optional,
  Player,
  ResolvedRules,
  Rules,
  Snake,
  Values,
} from '../types.js';

/** What a mode says of an item that it places or changes. */
export interface ItemFields extends Pick<Item, 'isFood' | 'value' | 'grow' | 'cause' | 'badge'> {
  kind: string;
  cell: Cell;
  effect: Effect;
  /** It leaves after so many ticks, and shows the time that it has left. */
  ticks?: number | undefined;
}

/** What a mode's figures are worked out from. */
export interface ModeView<Options, State> {
  readonly game: GameState;
  readonly options: Options;
  /** The mode's own state. */
  readonly state: State;
}

/** What a hook reads the round through, and the only way in which it can change it. */
export interface Round<Options, State> extends ModeView<Options, State> {
  /** Every snake, by player. */
  readonly snakes: readonly Readonly<Snake>[];
  /** Replaces the mode's own state, which must be JSON. */
  remember: (state: State) => void;
  /** A whole number from 0 to `count` − 1, from the mode's own random stream. */
  draw: (count: number) => number;

  /** The item on a cell, or the one with this id. Food is an item too. */
  item: (where: Cell | number) => Item | undefined;
  /** Every item; or, at a cost that does not grow with their number, those in a square about a cell. */
  items: (near?: Cell, radius?: number) => Item[];
  /** A random free cell that passes the test, if one is found among 32. */
  freeCell: (test?: (cell: Cell) => boolean) => Cell | undefined;
  /** Whether a cell holds nothing, and can be reached. */
  isFree: (cell: Cell) => boolean;
  /** Whether a cell is free, and every snake could still avoid it. */
  isFair: (cell: Cell) => boolean;
  /** Whether a cell is fair, and an obstacle on it would cut no cell off and make no dead end. */
  canBlock: (cell: Cell) => boolean;

  /** Puts an item on a free cell. */
  place: (fields: ItemFields) => Item;
  /** Changes an item. With a `cell`, which must be free, it moves. */
  change: (item: Item, fields: Optional<ItemFields>) => Item;
  /** Takes an item away. A linked one stays while a snake passes through it, and this says so. */
  remove: (item: Item) => boolean;
  /** Makes two items a portal: a head that enters one lands beyond the other. */
  link: (item: Item, twin: Item) => void;

  /** Adds points, or takes them. A score stops at 0. */
  score: (points: number, player?: Player) => void;
  /** Grows a snake over its next moves, or shortens it at once. A length stops at 1. */
  resize: (cells: number, player?: Player) => void;
  /** Makes the tail the head, unless that would leave it no way to go. */
  reverse: (player?: Player) => void;
  /** Starts a snake again with its score. In `onCrash`, this undoes the crash. */
  respawn: (player?: Player) => void;
  /** In `onCrash`, undoes the crash and leaves the snake where it is, heading as it came. */
  rescue: (player?: Player) => void;
  /** Crashes a snake where it is, unless the rules are peaceful. */
  crash: (cause: string, player?: Player) => void;

  /** Multiplies the tick by this factor, in place of the last one. */
  pace: (factor: number) => void;
  /** After this move, starts the snakes again on an empty board with these rules. */
  nextBoard: (rules: BoardRules) => void;
  /** Ends the round as won: by this player, or else by the higher score. */
  win: (player?: Player) => void;
  /** Ends the round as lost. Of two snakes, the higher score is the winner. */
  lose: (cause: string) => void;
  /** Tells news. The text and the sound of this name are played, and its picture bursts on `cell`. */
  emit: (name: string, details?: { values?: Values; cell?: Cell }) => void;
}

/** The rules that a mode can set for a board. */
export type BoardRules = Optional<Pick<Rules, 'maze' | 'tickMs'>>;

/** What each hook is told. They are listed in the order in which a tick calls them. */
export interface HookDetails {
  /** A board has been laid: at the start, and after `nextBoard`. Food comes after this. */
  setup: undefined;
  /** A head is about to enter the cell of an item. */
  meet: { item: Item; player: Player };
  /** A head has taken an item off the board, food or not. */
  onTake: { item: Item; player: Player };
  /** A snake has eaten a food that does no harm. */
  afterMeal: Meal;
  /** A snake has crashed. The round ends, unless a hook lets it respawn. */
  onCrash: { cause: Cause; player: Player };
  /** A snake has respawned, or was turned round. */
  onRelay: { player: Player };
  /** A snake has moved. `left` is the cell that its tail has left, if any. */
  afterMove: { left: Cell | undefined; player: Player };
  /** An item's time is up, and it has gone. */
  onExpire: Item;
  /** A tick is over, and the round is not. */
  afterTick: undefined;
  /** A food that does no harm has been put out. */
  onFood: Item;
}

export type Hooks<Options, State> = {
  [Name in keyof HookDetails]?: (round: Round<Options, State>, details: HookDetails[Name]) => void;
};

/** A mode's texts in one language: also one for each of its causes, figures and news, by name. */
export interface ModeTexts extends Record<string, string> {
  /** What `<Settings>` calls it. */
  name: string;
  /** Its sentence in `<Instructions>`. `{count}` stands for the option of that name. */
  help: string;
}

/** An emoji, or a drawing. */
export type PictureData = string | readonly Shape[];

/** What `defineMode` takes. Only `id` is needed. */
export interface ModeDefinition<Options, State> extends Hooks<Options, State> {
  /** Names it in states, replays and errors. */
  id: string;
  /** 1 by default. Raise it when the rules change, so that older replays are refused. */
  version?: number;
  /** A check for each option. */
  options?: { [Name in keyof Options]: Check<Options[Name]> };
  defaults?: Partial<NoInfer<Options>>;
  /** Its own state at the start of a round. */
  state?: (options: Options) => State;
  /** Rules of the first board. */
  board?: (options: Options) => BoardRules;
  /** The reason why it does not mix with a mode or a rule, by the id or the name of that. */
  refuses?: Record<string, string>;
  /** It places all the food itself. */
  ownFood?: boolean;
  /** Whether it can take points away. A best score is then the score at the end. */
  lowersScore?: (options: Options) => boolean;
  /** Adds a second snake. A computer's moves come from `steer`. */
  secondSnake?: 'person' | 'computer';
  steer?: (round: Round<Options, State>, player: Player) => Direction;
  /** Only so many cells about a head or a food can be seen. */
  sight?: number;
  /** For `<ScorePanel>`. Each has the text and the picture of its name; `undefined` hides it. */
  figures?: (view: ModeView<Options, State>) => Record<string, string | number | undefined>;
  /** By language tag. A language that it lacks falls back on `en`. */
  texts?: { en: ModeTexts } & Record<string, ModeTexts>;
  /** By the kind of an item or the name of a figure or news. `icon` stands in `<Settings>`. */
  pictures?: Record<string, PictureData> | ((options: Options) => Record<string, PictureData>);
  /** Notes in hertz, by the name of its news. */
  sounds?: Record<string, readonly number[]>;
}

/** What tells a mode apart. */
export interface ModeName {
  readonly id: string;
  readonly version: number;
  readonly options: unknown;
}

/** A mode with its options, for the `modes` of a game. */
export interface Mode extends ModeName {
  /** @internal */
  definition: ModeDefinition<unknown, unknown>;
  /** @internal The same mode with other options, which it checks. */
  withOptions: (options: unknown) => Mode;
  /** @internal */
  referee: Referee;
}

/** A mode as a game's state holds it. */
export interface ModeState extends ModeName {
  readonly state: unknown;
  /** @internal Its random stream. */
  readonly dice: number;
}

/** Runs the modes of a game. It comes with them, so a game without any does not carry it. */
export interface Referee {
  /** Throws if the modes do not mix with each other or with the rules. */
  firstRules: (rules: ResolvedRules, modes: readonly Mode[]) => ResolvedRules;
  openRound: (game: Draft, modes: readonly Mode[]) => void;
  /** Makes the core's `move`, with the modes' hooks before and after it. */
  playMove: (
    game: Draft,
    modes: readonly Mode[],
    before: GameState,
    move: (game: Draft) => void,
  ) => void;
}
