import { SnakeBackdrop } from 'react-snake-kit';

export default function Page() {
  return (
    <header style={{ minHeight: 320 }}>
      <SnakeBackdrop />
    </header>
  );
}
