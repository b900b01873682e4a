import { useEffect, useState, useSyncExternalStore, type FormEvent } from 'react';
import { SnakeGame, SnakeReplay, type GameResult, type SnakeGameProps } from 'react-snake-kit';
import { leaderboardGame, MAX_NAME_LENGTH, type Entry } from './leaderboardGame';

type Send = (request: Request) => Promise<Response>;

interface Props extends Omit<SnakeGameProps, 'onGameOver'> {
  /** Where the server's handler answers. */
  url?: string;
  /** In place of `fetch`. The handler itself will do, where there is no server. */
  send?: Send;
}

async function askForTopTen(send: Send, request: Request): Promise<Entry[]> {
  const response = await send(request);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

// A link holds its whole round, so it works for one that is not in the top ten too.
const LINK = '#replay=';
const linkedReplay = () => (location.hash.startsWith(LINK) ? location.hash.slice(LINK.length) : '');
const linkTo = (replay: string) => new URL(LINK + replay, location.href).href;

function onHashChange(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function Leaderboard({ url = '/api/scores', send = fetch, ...props }: Props) {
  const [topTen, setTopTen] = useState<Entry[]>([]);
  const [name, setName] = useState('');
  const [round, setRound] = useState<GameResult>();
  const [news, setNews] = useState('');
  const watched = useSyncExternalStore(onHashChange, linkedReplay, () => '');
  const watch = (replay: string) => location.assign(linkTo(replay));

  useEffect(() => {
    askForTopTen(send, new Request(url)).then(setTopTen, () => setNews('The list did not load.'));
  }, [send, url]);

  async function enter(event: FormEvent) {
    event.preventDefault();
    if (!round) return setNews('Play a round first.');
    // Never the score: the server works that out.
    const body = JSON.stringify({ name, replay: round.replay });
    try {
      setTopTen(await askForTopTen(send, new Request(url, { method: 'POST', body })));
      setNews(`Your score of ${round.score} is in.`);
    } catch (error) {
      setNews((error as Error).message);
    }
  }

  function finish(result: GameResult) {
    setRound(result);
    setNews(`You scored ${result.score}. Enter it under your name.`);
  }

  const shared = watched || round?.replay;
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 24 }}>
      <div style={{ flex: '0 1 504px', minWidth: 0 }}>
        {/* Hidden and not removed, so that a paused round is still there afterwards. */}
        <SnakeGame {...leaderboardGame} {...props} hidden={!!watched} onGameOver={finish} />
        {watched && (
          <SnakeReplay replay={watched} autoPlay theme={props.theme} messages={props.messages}>
            <button onClick={() => watch('')}>Back to the game</button>
          </SnakeReplay>
        )}
      </div>

      <section style={{ flex: '0 1 280px' }}>
        <h2>Top ten</h2>
        <ol>
          {topTen.map((entry) => (
            <li key={entry.replay} style={{ marginBottom: 6 }}>
              <button aria-current={entry.replay === watched} onClick={() => watch(entry.replay)}>
                <span aria-hidden>▶</span> <bdi>{entry.name}</bdi>: {entry.score}
              </button>
            </li>
          ))}
        </ol>
        <form onSubmit={enter}>
          <label>
            Name{' '}
            <input
              required
              size={12}
              maxLength={MAX_NAME_LENGTH}
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
          </label>{' '}
          <button>Enter</button>
        </form>
        <p role="status">{news}</p>
        {shared && <a href={linkTo(shared)}>Link to this round</a>}
      </section>
    </div>
  );
}
