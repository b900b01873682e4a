import { createLeaderboard } from '../../../recipes/leaderboardServer';

const handle = createLeaderboard();

export { handle as GET, handle as POST };
