import { useMemo } from 'react';
import { SnakeGame, type ScoreStorage, type SnakeGameProps } from 'react-snake-kit';

/** `date` is like 2027-01-02. Pass it from the server, so that everyone has the same day. */
export function DailyChallenge({ date, ...props }: { date: string } & SnakeGameProps) {
  // A best score is stored under the rules alone, so the date in the key gives each day its own.
  const storage = useMemo<ScoreStorage>(
    () => ({
      getItem: (key) => localStorage.getItem(`${key}:${date}`),
      setItem: (key, value) => localStorage.setItem(`${key}:${date}`, value),
    }),
    [date],
  );
  const seed = Number(date.replaceAll('-', ''));
  return (
    <section style={{ textAlign: 'center' }}>
      <h2>Challenge of {date}</h2>
      <SnakeGame seed={seed} rules={{ foodCount: 3 }} storage={storage} {...props} />
    </section>
  );
}
