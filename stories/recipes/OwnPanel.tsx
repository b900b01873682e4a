import { Board, SnakeProvider, useSnakeGame } from 'react-snake-kit';

function Progress() {
  const length = useSnakeGame(({ game }) => game.length);
  return (
    <label>
      Length {length} of 100 <progress value={length} max={100} />
    </label>
  );
}

export function OwnPanel() {
  return (
    <SnakeProvider rules={{ width: 10, height: 10 }}>
      <Progress />
      <Board food="🍓" />
    </SnakeProvider>
  );
}
