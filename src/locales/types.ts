/** The texts of `<SnakeGame>`. */
export interface GameMessages {
  /** The language tag that is set on the root. */
  lang: string;
  board: string;
  welcome: string;
  ready: string;
  /** Spoken when a round starts or resumes. */
  running: string;
  paused: string;
  over: string;
  won: string;
  wall: string;
  self: string;
  gaveUp: string;
  /** Why a peaceful round ended by itself. */
  boxedIn: string;
  /** Why a round ended when a mode's code threw an error. */
  failed: string;
  /** Shown during the lead-in. */
  getReady: string;
  /** Shown while the autopilot plays. */
  demo: string;
  record: string;
  askAgain: string;
  score: string;
  best: string;
  level: string;
  foodValue: string;
  bonusValue: string;
  time: string;
  /** Joins a label and its figure. */
  colon: string;
  instructions: string;
  /** Also the board's description. */
  howToScore: string;
  /** Shown only where the board can be filled. */
  fillToWin: string;
  wrapHelp: string;
  bonusHelp: string;
  speedsHelp: string;
  levelsHelp: string;
  stepOnTurnHelp: string;
  solidTailHelp: string;
  touchHelp: string;
  gamepadHelp: string;
  endsOnWall: string;
  endsOnSelf: string;
  endsPeacefully: string;
  steer: string;
  up: string;
  down: string;
  left: string;
  right: string;
  start: string;
  next: string;
  pause: string;
  resume: string;
  restart: string;
  playAgain: string;
  quit: string;
  faster: string;
  slower: string;
  yes: string;
  no: string;
  spaceKey: string;
  enterKey: string;
  escapeKey: string;
}

/** The texts of `<Settings>`. */
export interface SettingsMessages {
  settings: string;
  mode: string;
  modeClassic: string;
  modeWrap: string;
  modeMaze: string;
  modeBonus: string;
  modePeaceful: string;
  speed: string;
  slow: string;
  normal: string;
  fast: string;
  boardSize: string;
  foods: string;
  /** Heads the modes that the host offers. */
  mix: string;
  /** Shown when a choice is made during a round. */
  forNextRound: string;
  newRound: string;
  done: string;
}

/** The texts of `<SnakeReplay>`. */
export interface ReplayMessages {
  play: string;
  playbackSpeed: string;
  scrubber: string;
  badReplay: string;
}

/** The text of the `sound` prop's button. */
export interface SoundMessages {
  mute: string;
}

/** Every visible and spoken text. Plain JSON. */
export interface Messages extends GameMessages, SettingsMessages, ReplayMessages, SoundMessages {
  /** In place of the texts that modes bring, by the mode's id and the text's name. */
  modes?: Record<string, Record<string, string>>;
}
