import type { ReactNode } from 'react';
import { snakesOf } from '../../engine/snake.js';
import { useGame } from '../../hooks/useGame.js';
import type { GameStoreState } from '../../store/types.js';
import { CommandButton } from '../panels/CommandButton.js';
import { part } from '../part.js';
import { useLook } from '../root/look.js';
import { resultOf } from '../texts/result.js';

/** What the card says once a round has ended. */
export function ResultCard({ state }: { state: GameStoreState }): ReactNode {
  const { messages } = useLook();
  const asksAgain = useGame().preset?.askAgain;
  const { heading, reasons, tally } = resultOf(state, messages);
  const scores = snakesOf(state.game).map(({ score }) => score);
  return (
    <>
      <div {...part('heading')}>{heading}</div>
      {reasons.map((reason) => (
        <div key={reason} {...part('reason')}>
          {reason}
        </div>
      ))}
      <div {...part('total')}>
        <span {...part('label')}>{messages.score + messages.colon}</span>
        <span {...part('caption')}>{scores.join(' – ')}</span>
      </div>
      {state.isRecord && <div {...part('record')}>{messages.record}</div>}
      {tally && <div {...part('tally')}>{tally}</div>}
      {asksAgain && <div {...part('reason')}>{messages.askAgain}</div>}
      <div className="rsk-answers">
        {(asksAgain ? (['yes', 'no'] as const) : (['playAgain'] as const)).map((command) => (
          <CommandButton key={command} command={command} look="main" />
        ))}
      </div>
    </>
  );
}
