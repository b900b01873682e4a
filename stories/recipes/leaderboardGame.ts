/** The page plays with these options, and the server accepts no others. */
export const leaderboardGame = { rules: { width: 15, height: 15, foodCount: 3 } };

export const MAX_NAME_LENGTH = 20;

export interface Entry {
  name: string;
  score: number;
  replay: string;
}
