/** The game's root element. It is there by the time that any effect runs. */
export interface RootRef {
  readonly current: HTMLElement | null;
}

/** Where the game listens for keys. */
export type KeyboardMode = 'focus' | 'page' | 'off';
