import { useEffect, useState, type ReactNode } from 'react';
import { useGame } from '../../hooks/useGame.js';
import { screenOf } from '../../store/screens.js';
import { eventsBetween } from '../../store/selectors.js';
import type { GameStoreState } from '../../store/types.js';
import { part } from '../part.js';
import { announce } from '../texts/announce.js';
import { useLook } from './look.js';

const isWorthSaying = (now: GameStoreState, before: GameStoreState): boolean =>
  now.game.status !== before.game.status ||
  now.game.score !== before.game.score ||
  now.demo !== before.demo ||
  screenOf(now) !== screenOf(before) ||
  eventsBetween(now.game, before.game).length > 0;

/** The game's one live region. */
export function Announcer(): ReactNode {
  const { store, preset } = useGame();
  const { messages } = useLook();
  const [moment, setMoment] = useState<{ state: GameStoreState; isNewStatus: boolean }>();
  useEffect(() => {
    const say = (state: GameStoreState, isNewStatus: boolean): void =>
      setMoment(state.demo ? undefined : { state, isNewStatus });
    say(store.getState(), true);
    return store.subscribe((now, before) => {
      if (isWorthSaying(now, before)) say(now, now.game.status !== before.game.status);
    });
  }, [store]);

  return (
    <div {...part('announcer')} role="status" aria-live="polite">
      {moment && announce(moment.state, messages, moment.isNewStatus, preset?.askAgain)}
    </div>
  );
}
