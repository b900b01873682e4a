'use client';

import type { ReactNode } from 'react';
import type { GameMessages } from '../../locales/types.js';
import { currentScreen } from '../../store/commands.js';
import { useSnakeGame } from '../../store/context.js';
import type { GameStoreState } from '../../store/types.js';
import { part } from '../part.js';
import { figure, reasonFor } from '../text.js';
import { useView } from './view.js';

function announcement(state: GameStoreState, messages: GameMessages): string {
  const { status, cause, score, level } = state.game;
  if (state.bot) return '';
  if (status === 'ready') return currentScreen(state) === 'instructions' ? messages.howToScore : '';
  const isRunning = status === 'running';
  if (isRunning && !score) return messages.playing;
  return [
    !isRunning && messages[status],
    figure(messages, messages.score, score),
    level > 1 && figure(messages, messages.level, level),
    reasonFor(messages, cause),
    !isRunning && state.isRecord && messages.record,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The game's one live region. */
export function Announcer(): ReactNode {
  const { messages } = useView('Announcer');
  return (
    <div {...part('announcer')} role="status" aria-live="polite">
      {useSnakeGame((state) => announcement(state, messages))}
    </div>
  );
}
