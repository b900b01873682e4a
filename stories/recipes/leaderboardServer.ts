import { verifyReplay } from 'react-snake-kit/engine';
import { leaderboardGame, MAX_NAME_LENGTH, type Entry } from './leaderboardGame';
import { readJson } from './readJson';

const refuse = (status: number, reason: string) => new Response(reason, { status });

/** A handler that takes a posted `{ name, replay }`, and answers that or a GET with the top ten. */
export function createLeaderboard() {
  // In memory, to be brief. In a database, make the round a unique key.
  const rounds = new Set<string>();
  let topTen: Entry[] = [];

  return async function handle(request: Request): Promise<Response> {
    if (request.method !== 'POST') return Response.json(topTen);

    const body = await readJson(request, 50_000);
    if (body instanceof Response) return body;

    const name = typeof body.name === 'string' ? body.name.trim() : '';
    if (!name || name.length > MAX_NAME_LENGTH) {
      return refuse(422, `A name has 1 to ${MAX_NAME_LENGTH} characters.`);
    }

    const posted = typeof body.replay === 'string' ? body.replay : '';
    const verdict = verifyReplay(posted, leaderboardGame);
    if (!verdict.ok) return refuse(422, verdict.reason);

    // Many texts spell one round, and the verdict's is the same for all of them.
    const { score, replay } = verdict;
    if (rounds.has(replay)) return refuse(409, 'This round has been entered before.');
    rounds.add(replay);

    topTen = [...topTen, { name, score, replay }].sort((a, b) => b.score - a.score).slice(0, 10);
    return Response.json(topTen, { status: 201 });
  };
}
