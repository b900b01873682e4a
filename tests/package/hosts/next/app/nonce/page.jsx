import { glyphs, SnakeGame } from 'react-snake-kit';

export default function Page() {
  return <SnakeGame preset={glyphs} nonce="c25ha2U" />;
}
