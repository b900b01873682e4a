'use client';
import { Leaderboard } from '../../recipes/Leaderboard';

export default function Page() {
  return <Leaderboard />;
}
