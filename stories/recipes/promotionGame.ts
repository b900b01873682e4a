import { foodKinds, goal, timeLimit } from 'react-snake-kit/modes';

export const COUPON_SCORE = 20;

/** The page plays with these options, and the server accepts no others. */
export const promotionGame = {
  rules: { width: 14, height: 14, foodCount: 3 },
  modes: [
    foodKinds({
      kinds: [
        { id: 'cookie', value: 1, weight: 5 },
        { id: 'croissant', value: 2, weight: 3 },
        { id: 'cake', value: 5, weight: 1, ticks: 30 },
      ],
    }),
    timeLimit({ seconds: 60 }),
    goal({ score: COUPON_SCORE }),
  ],
};
