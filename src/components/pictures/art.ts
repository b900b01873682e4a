// The pictures that every game has, 24 wide and 24 high.
import { circle, type Shape } from '../../engine/picture.js';

const shine = (d: string): Shape => ({ d, color: '#fff', line: 1.7, opacity: 0.6 });
const shade = (d: string): Shape => ({ d, color: '#000', opacity: 0.16 });

/** It only adorns a figure, so it can be brighter than anything on the board may be. */
const TROPHY = '#f2a900';

const STAR = 'm12 2.5 2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5-4.8-4.6 6.6-.9z';

export const ART: Record<string, readonly Shape[]> = {
  food: [
    shade(circle(12, 22, 7.5, 1.8)),
    { d: 'M12 7q0-3.5-1.8-5', color: 'wall', line: 1.6 },
    {
      d: 'M12 6.3C8 3.6 2 5.6 2 12.3 2 18 6 22.5 9 22.5c1.3 0 2-.6 3-.6s1.7.6 3 .6c3 0 7-4.5 7-10.2 0-6.7-6-8.7-10-6z',
      color: 'food',
    },
    shade(
      'M21.6 9.5C23.3 16 18.6 22.5 15 22.5c-1.3 0-2-.6-3-.6s-1.7.6-3 .6c-1.5 0-3.3-1.2-4.7-3C12 22 20.5 17.5 21.6 9.5z',
    ),
    { d: 'M12.5 5C12.7 1.5 15.5-.3 19.5.3 19 3.8 16.5 5.6 12.5 5z', color: 'leaf' },
    shine('M5.3 12.5q0-3 2.3-3.9'),
  ],
  bonus: [
    { d: STAR, color: 'bonus' },
    shade('M12 12.5 21.5 9.4 16.7 14l1.2 6.5-5.9-3.1-5.9 3.1z'),
    shine('m9.5 10.5 2.3-4.3'),
  ],
  best: [
    { d: 'M6.5 5.5H3q0 6 5 6.5m9.5-6.5H21q0 6-5 6.5M12 15v5', color: TROPHY, line: 2 },
    {
      d: 'M6 2.5h12V9a6 6.5 0 0 1-12 0zM7 22v-1.5q0-1.5 1.5-1.5h7q1.5 0 1.5 1.5V22z',
      color: TROPHY,
    },
    shine('M9 5.5V9'),
  ],
  level: [{ d: 'M2 21v-6h6v6zm7 0V9h6v12zm7 0V3h6v18z', color: 'blue' }],
  time: [{ d: `${circle(12, 13, 8.5)}M12 8.5V13l3 2M9.5 1.5h5`, color: 'blue', line: 2.4 }],
  foodValue: [{ d: 'M14 1 4 14h7l-1 9 10-13h-7z', color: 'gold' }],
  crash: [
    {
      d: 'm12 0 2.6 6.5 6.4-3-3 6.2L24 12l-6 2.5 3 6.5-6.5-3L12 24l-2.5-6L3 21l3-6.5L0 12l6-2.4L3 3l6.5 3.4z',
      color: 'food',
    },
    { d: circle(12, 12, 3.5), color: '#fff', opacity: 0.85 },
  ],
};
