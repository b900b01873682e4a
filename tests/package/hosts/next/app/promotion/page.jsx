'use client';
import { useState } from 'react';
import { createGameStore } from 'react-snake-kit';
import { createAutopilot } from 'react-snake-kit/engine';
import { Promotion } from '../../recipes/Promotion';
import { promotionGame } from '../../recipes/promotionGame';

function playWell(store) {
  const bot = createAutopilot();
  const { dispatch } = store.getState();
  dispatch({ type: 'start' });
  while (store.getState().game.status === 'running') {
    dispatch({ type: 'turn', direction: bot(store.getState().game) });
    dispatch({ type: 'tick' });
  }
}

export default function Page() {
  const [store] = useState(() => createGameStore({ ...promotionGame, seed: 1 }));
  return (
    <>
      <button onClick={() => playWell(store)}>Play well</button>
      <Promotion store={store} />
    </>
  );
}
