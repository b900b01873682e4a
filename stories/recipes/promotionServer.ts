import { verifyReplay } from 'react-snake-kit/engine';
import { COUPON_SCORE, promotionGame } from './promotionGame';
import { readJson } from './readJson';

/** A handler that answers a posted `{ replay }` with `{ coupon }`. `issueCoupon` makes a new code. */
export function createPromotion(issueCoupon: () => string) {
  // In memory, to be brief. In a database, make the round a unique key.
  const coupons = new Map<string, string>();

  return async function handle(request: Request): Promise<Response> {
    const body = await readJson(request, 10_000);
    if (body instanceof Response) return body;

    const verdict = verifyReplay(typeof body.replay === 'string' ? body.replay : '', promotionGame);
    if (!verdict.ok) return new Response(verdict.reason, { status: 422 });
    if (verdict.score < COUPON_SCORE) {
      return new Response(`A coupon takes ${COUPON_SCORE} points.`, { status: 422 });
    }

    // One coupon for each round: a retry, or a copy in other words, gets the same one again.
    const coupon = coupons.get(verdict.replay) ?? issueCoupon();
    coupons.set(verdict.replay, coupon);
    return Response.json({ coupon });
  };
}
