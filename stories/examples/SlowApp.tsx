import { useState } from 'react';
import type { SnakeGameProps } from 'react-snake-kit';
import { LoadingScreen } from '../recipes/LoadingScreen';

export function SlowApp(props: SnakeGameProps) {
  const [isLoading, setLoading] = useState(true);
  return (
    <div style={{ textAlign: 'center' }}>
      <button onClick={() => setLoading(!isLoading)}>
        {isLoading ? 'Finish loading' : 'Load again'}
      </button>
      <LoadingScreen isLoading={isLoading} {...props}>
        <h1>Your app</h1>
      </LoadingScreen>
    </div>
  );
}
