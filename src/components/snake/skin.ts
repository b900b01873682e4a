/** The body is these strokes, one inside another, in cells. Snake.css shades them. */
export const SKIN = [
  { name: 'rim', width: 0.8 },
  { name: 'flank', width: 0.69 },
  { name: 'ribs', width: 0.54 },
  { name: 'back', width: 0.36 },
  { name: 'spine', width: 0.16 },
];
