import { SnakeGame } from 'react-snake-kit';

/** `date` is like 2027-01-02. Pass it from the server, so that everyone has the same day. */
export function DailyChallenge({ date }: { date: string }) {
  return (
    <section style={{ textAlign: 'center' }}>
      <h2>Challenge of {date}</h2>
      <SnakeGame seed={Number(date.replaceAll('-', ''))} rules={{ foodCount: 3 }} />
    </section>
  );
}
