import { bricks, SnakeGame } from 'react-snake-kit';
import 'react-snake-kit/styles.css';

export default function Page() {
  return <SnakeGame preset={bricks} theme="auto" injectStyles={false} />;
}
