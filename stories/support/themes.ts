import {
  arcade,
  bricks,
  desktop,
  glyphs,
  highContrast,
  lcd,
  terminal,
  type SnakeGameProps,
} from 'react-snake-kit';

export const PRESETS = { desktop, terminal, bricks, glyphs, arcade };

export const THEMES: Record<string, SnakeGameProps['theme']> = {
  auto: 'auto',
  light: 'light',
  dark: 'dark',
  highContrast,
  lcd,
  ...Object.fromEntries(Object.entries(PRESETS).map(([name, { theme }]) => [name, theme])),
};
