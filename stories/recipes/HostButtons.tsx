import { useRef, useState } from 'react';
import { createGameStore, SnakeGame, type SnakeGameProps } from 'react-snake-kit';

export function HostButtons(props: SnakeGameProps) {
  const [store] = useState(() => createGameStore());
  const game = useRef<HTMLDivElement>(null);
  const play = () => {
    game.current?.focus();
    // Unlike `dispatch`, `send` holds the snake for a second, while a hand gets to the keys.
    store.getState().send('start');
  };
  // Two buttons, not a toggle: pressing either takes the focus, which has already paused the game.
  return (
    <>
      <p style={{ textAlign: 'center' }}>
        <button onClick={play}>Go</button>{' '}
        <button onClick={() => store.getState().dispatch({ type: 'pause' })}>Hold on</button>
      </p>
      <SnakeGame {...props} store={store} ref={game} />
    </>
  );
}
