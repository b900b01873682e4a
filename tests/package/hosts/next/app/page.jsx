import { SnakeGame, terminal, zhCN } from 'react-snake-kit';

// Spreading a preset works only if the server sees it as data.
export default function Page() {
  return <SnakeGame preset={{ ...terminal, screens: [] }} messages={zhCN} />;
}
