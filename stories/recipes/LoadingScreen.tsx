import { useState, type ReactNode } from 'react';
import { SnakeGame } from 'react-snake-kit';
import { createAutopilot } from 'react-snake-kit/engine';

export function LoadingScreen({
  isLoading,
  children,
}: {
  isLoading: boolean;
  children: ReactNode;
}) {
  // The autopilot fires no callbacks, so only a visitor's round holds the page back.
  const [isPlaying, setPlaying] = useState(false);
  if (!isLoading && !isPlaying) return children;
  return (
    <div style={{ textAlign: 'center' }}>
      <p role="status">
        {isLoading ? 'Loading…' : 'Ready when you are. '}
        {!isLoading && <button onClick={() => setPlaying(false)}>Continue</button>}
      </p>
      <SnakeGame
        autopilot={createAutopilot}
        rules={{ width: 14, height: 10 }}
        onStart={() => setPlaying(true)}
        onGameOver={() => setPlaying(false)}
      />
    </div>
  );
}
