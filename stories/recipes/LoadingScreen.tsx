import { useState, type ReactNode } from 'react';
import { SnakeGame, type SnakeGameProps } from 'react-snake-kit';
import { createAutopilot } from 'react-snake-kit/engine';

interface Props extends Omit<SnakeGameProps, 'onStart' | 'onGameOver'> {
  isLoading: boolean;
  children: ReactNode;
}

export function LoadingScreen({ isLoading, children, ...props }: Props) {
  // The autopilot fires no callbacks, so only a visitor's round holds the page back. `onStart` comes
  // as they join in, so the second in which the snake waits for them counts as well.
  const [isPlaying, setPlaying] = useState(false);
  if (!isLoading && !isPlaying) return children;
  return (
    <div style={{ textAlign: 'center' }}>
      {/* As tall as it is with the button, so that the board does not jump in play. */}
      <p role="status" style={{ lineHeight: 2.5 }}>
        {isLoading ? 'Loading…' : 'Ready when you are. '}
        {!isLoading && <button onClick={() => setPlaying(false)}>Continue</button>}
      </p>
      <SnakeGame
        autopilot={createAutopilot}
        rules={{ width: 14, height: 10 }}
        {...props}
        onStart={() => setPlaying(true)}
        onGameOver={() => setPlaying(false)}
      />
    </div>
  );
}
