import { Board, SnakeProvider, useSnakeGame, type SnakeProviderProps } from 'react-snake-kit';

function Progress() {
  const length = useSnakeGame(({ game }) => game.length);
  return (
    <label>
      Length {length} of 100 <progress value={length} max={100} />
    </label>
  );
}

export function OwnPanel(props: SnakeProviderProps) {
  return (
    <SnakeProvider rules={{ width: 10, height: 10 }} {...props}>
      <Progress />
      <Board food="🍓" />
    </SnakeProvider>
  );
}
