import { useRef, useState } from 'react';
import { createGameStore, SnakeGame } from 'react-snake-kit';

export function HostButtons() {
  const [store] = useState(() => createGameStore());
  const game = useRef<HTMLDivElement>(null);
  const play = () => {
    game.current?.focus();
    store.getState().send('start');
  };
  // Two buttons, not a toggle: pressing either takes the focus, which has already paused the game.
  return (
    <>
      <button onClick={play}>Go</button>{' '}
      <button onClick={() => store.getState().dispatch({ type: 'pause' })}>Hold on</button>
      <SnakeGame store={store} ref={game} />
    </>
  );
}
