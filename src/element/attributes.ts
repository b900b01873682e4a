import type { SnakeGameProps } from '../components/SnakeGame.js';
import { createAutopilot } from '../engine/autopilot/createAutopilot.js';
import { mazes } from '../engine/mazes.js';
import type { Maze } from '../engine/types.js';
import { arcade, bricks, desktop, glyphs, terminal } from '../presets/presets.js';
import { beeps } from '../sound/beeps.js';
import { candy } from '../themes/candy.js';
import { neon } from '../themes/neon.js';
import { reef } from '../themes/reef.js';
import { highContrast, lcd } from '../themes/themes.js';
import { flag, isJson, jsonObject, named, numeric, plain, type Reader } from './readers.js';
import { readModes } from './readModes.js';
import { readPicture, readPictures } from './readPictures.js';

const PRESETS = { arcade, bricks, desktop, glyphs, terminal };

const themeNamed = named<SnakeGameProps['theme']>({
  auto: 'auto',
  light: 'light',
  dark: 'dark',
  ...{ candy, neon, reef, lcd, highContrast },
  ...Object.fromEntries(Object.entries(PRESETS).map(([name, { theme }]) => [name, theme])),
});

/** These take an empty text as "on". For the others it means the default. */
const FLAGS: Record<string, Reader<SnakeGameProps>> = {
  autofocus: (...given) => ({ autoFocus: flag(...given) }),
  'auto-pause': (...given) => ({ autoPause: flag(...given) }),
  autopilot: (...given) => ({ autopilot: flag(...given) && createAutopilot }),
  paused: (...given) => ({ paused: flag(...given) }),
  smooth: (...given) => ({ smooth: flag(...given) }),
  sound: (...given) => ({ sound: flag(...given) && beeps }),
  storage: (...given) => ({ storage: flag(...given) && undefined }),
};

/** Each sets the prop of its name, which the game then checks as it would in React. */
const VALUES: Record<string, Reader> = {
  preset: named(PRESETS),
  theme: (text, name) => (isJson(text) ? jsonObject : themeNamed)(text, name),
  rules: jsonObject,
  maze: named(mazes),
  modes: readModes,
  seed: numeric,
  position: jsonObject,
  keyboard: plain,
  keys: jsonObject,
  food: readPicture,
  pictures: readPictures,
  messages: jsonObject,
};

export const ATTRIBUTES = [...Object.keys(FLAGS), ...Object.keys(VALUES), 'lang'];

/** The game's props. An error names the attribute at fault. */
export function readAttributes(element: Element): SnakeGameProps {
  const props: Record<string, unknown> = {};
  for (const [name, read] of Object.entries(FLAGS)) {
    const text = element.getAttribute(name);
    if (text !== null) Object.assign(props, read(text.trim(), name));
  }
  for (const [name, read] of Object.entries(VALUES)) {
    const text = element.getAttribute(name)?.trim();
    if (text) props[name] = read(text, name);
  }
  const { maze, ...others }: SnakeGameProps & { maze?: Maze } = props;
  return maze ? { ...others, rules: { ...others.rules, maze } } : others;
}
