import { useState, type ReactNode } from 'react';
import { SnakeGame, type SnakeGameProps } from 'react-snake-kit';
import { COUPON_SCORE, promotionGame } from './promotionGame';

interface Props extends Omit<SnakeGameProps, 'onGameOver'> {
  /** Where the server's handler answers. */
  url?: string;
  /** In place of `fetch`. The handler itself will do, where there is no server. */
  send?: (request: Request) => Promise<Response>;
}

// By the id of each kind. An <img> of your product works as well.
const pictures = { cookie: '🍪', croissant: '🥐', cake: '🍰' };

export function Promotion({ url = '/api/coupon', send = fetch, ...props }: Props) {
  const [news, setNews] = useState<ReactNode>('A cookie is 1 point, a croissant 2, and cake 5.');

  async function claim(replay: string) {
    setNews('Checking your round…');
    try {
      const response = await send(
        new Request(url, { method: 'POST', body: JSON.stringify({ replay }) }),
      );
      if (!response.ok) throw new Error(await response.text());
      const { coupon } = await response.json();
      setNews(
        <>
          Your coupon is <strong style={{ userSelect: 'all' }}>{coupon}</strong>
        </>,
      );
    } catch (error) {
      setNews(
        <>
          No coupon yet. {(error as Error).message}{' '}
          <button onClick={() => claim(replay)}>Ask again</button>
        </>,
      );
    }
  }

  return (
    <section style={{ textAlign: 'center' }}>
      <h2>Score {COUPON_SCORE} in a minute, and the coffee is on us</h2>
      <p role="status">{news}</p>
      <SnakeGame
        {...promotionGame}
        pictures={pictures}
        {...props}
        onGameOver={({ won, replay }) => won && claim(replay)}
      />
    </section>
  );
}
