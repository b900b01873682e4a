/** What each `--snake-*` property is for. */
export const BRAND_TOKENS = {
  accent: 'The brand: main buttons, and all that follows from it',
  surface: 'The card behind the game',
  text: 'Text on the card',
};

export const DERIVED_TOKENS = {
  board: "The board's squares",
  checker: 'Every second square',
  wall: 'Walls and stones',
  body: 'The snake',
  head: 'Its head',
  rival: 'The second snake',
  food: 'Food',
  bonus: 'Bonus food',
  gold: "Gold in the modes' pictures",
  blue: "Blue in the modes' pictures",
  leaf: 'Leaves and other greens',
};

export const OTHER_TOKENS = {
  font: 'All text',
  radius: 'Corners',
  size: "The board's greatest width",
};

export const COLOUR_TOKENS = { ...BRAND_TOKENS, ...DERIVED_TOKENS };

export type ColourToken = keyof typeof COLOUR_TOKENS;

/** Colours that the game works out itself, and that have no token. */
export const FITTED = ['ink', 'chip', 'onChip', 'onAccent', 'ring'] as const;

export type Colour = ColourToken | (typeof FITTED)[number];

/** What is in force in one game. A colour is `#rrggbb`. */
export type Values = Record<Colour | keyof typeof OTHER_TOKENS, string>;
