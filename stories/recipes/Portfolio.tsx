import { useState, type ReactNode } from 'react';
import { SnakeGame, type SnakeGameProps } from 'react-snake-kit';
import { inOrder } from 'react-snake-kit/modes';

interface Props extends Omit<SnakeGameProps, 'onGameOver'> {
  name: string;
  /** Shown once the whole name is eaten: a way to get in touch, say. */
  children?: ReactNode;
}

export function Portfolio({ name, children = 'Nice to meet you!', ...props }: Props) {
  const [hasWon, setWon] = useState(false);
  return (
    <section style={{ textAlign: 'center' }}>
      <h2>Hello, I am {name}</h2>
      <div role="status" style={{ marginBottom: 12 }}>
        {hasWon ? children : 'Eat my name, letter by letter.'}
      </div>
      {/* Spaces are skipped. The edges wrap, since a visitor should get to the end. */}
      <SnakeGame
        modes={[inOrder({ items: name.toUpperCase() })]}
        rules={{ width: 14, height: 10, edges: 'wrap' }}
        {...props}
        onGameOver={({ won }) => won && setWon(true)}
      />
    </section>
  );
}
