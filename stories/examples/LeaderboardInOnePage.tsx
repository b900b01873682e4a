import type { SnakeGameProps } from 'react-snake-kit';
import { Leaderboard } from '../recipes/Leaderboard';
import { createLeaderboard } from '../recipes/leaderboardServer';

// Here the handler runs in the page. In your app it belongs on the server, and `send` is left out.
const server = createLeaderboard();

export function LeaderboardInOnePage(props: SnakeGameProps) {
  return <Leaderboard send={server} {...props} />;
}
