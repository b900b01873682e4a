import { useState } from 'react';
import { SnakeBackdrop, type SnakeBackdropProps } from 'react-snake-kit';

export function Hero(props: SnakeBackdropProps) {
  // What moves for more than five seconds needs a way to stop it (WCAG 2.2.2).
  const [isPaused, setPaused] = useState(false);
  return (
    // The backdrop lies behind what its parent holds, and the content says how tall that is.
    <header style={{ position: 'relative', padding: '120px 16px', textAlign: 'center' }}>
      <SnakeBackdrop cellSize={40} paused={isPaused} {...props} />
      <div
        style={{
          display: 'inline-block',
          padding: '8px 32px',
          borderRadius: 20,
          background: 'color-mix(in srgb, Canvas 88%, transparent)',
          color: 'CanvasText',
        }}
      >
        <h1>Room to grow</h1>
        <p>Start small, and take it one bite at a time.</p>
      </div>
      <button
        style={{ position: 'absolute', right: 12, bottom: 12 }}
        onClick={() => setPaused(!isPaused)}
      >
        {isPaused ? 'Play the background' : 'Pause the background'}
      </button>
    </header>
  );
}
