import { SnakeGame, type SnakeGameProps } from 'react-snake-kit';
import { mazes } from 'react-snake-kit/engine';

export function NotFound(props: SnakeGameProps) {
  return (
    <main style={{ textAlign: 'center' }}>
      <h1>Page not found</h1>
      <p>
        <a href="/">Go home</a>, or stay for a round.
      </p>
      <SnakeGame rules={{ maze: mazes.notFound }} keyboard="page" {...props} />
    </main>
  );
}
