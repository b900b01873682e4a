import type { ReactNode } from 'react';
import { useGame, useSnakeGame } from '../../hooks/useGame.js';
import { hasNextScreen, screenOf } from '../../store/screens.js';
import { hasTwoPlayers, isSteering } from '../../store/selectors.js';
import type { GameStoreState } from '../../store/types.js';
import { CommandButton } from '../panels/CommandButton.js';
import { Instructions } from '../panels/Instructions.js';
import { SteeringHint } from '../panels/SteeringHint.js';
import { part, type PartProps } from '../part.js';
import { useLook } from '../root/look.js';
import { Confetti } from './Confetti.js';
import { ResultCard } from './ResultCard.js';
import { useClearPlace } from './useClearPlace.js';

type Scene = 'demo' | 'welcome' | 'instructions' | 'ready' | 'paused' | 'over' | 'celebration';

function sceneOf(state: GameStoreState): Scene | null {
  const { game, demo, isRecord } = state;
  if (demo) return 'demo';
  if (game.status === 'running') return null;
  if (game.status === 'ready' || game.status === 'paused') return screenOf(state) ?? game.status;
  const hasWinner = game.winner === 0 || (game.winner === 1 && hasTwoPlayers(game));
  return isRecord || game.status === 'won' || hasWinner ? 'celebration' : 'over';
}

/** What the player sees when not steering: a start, a pause, a result, or a preset's screens. */
export function Overlay(props: PartProps): ReactNode {
  useGame('<Overlay>');
  const { messages } = useLook();
  const scene = useSnakeGame(sceneOf);
  // Nothing is selected from a game that moves, so that a move renders nothing.
  const state = useSnakeGame((state) => (state.demo || isSteering(state) ? undefined : state));
  const cardRef = useClearPlace(state?.game);
  if (!scene) return null;

  return (
    <div data-scene={scene} {...part('overlay', props)}>
      <div {...part('card')} ref={cardRef}>
        {scene === 'celebration' && <Confetti />}
        {scene === 'over' || scene === 'celebration' ? (
          state && <ResultCard state={state} />
        ) : (
          <>
            <div {...part('heading')}>{messages[scene]}</div>
            {scene === 'ready' && <SteeringHint />}
            {scene === 'instructions' && <Instructions full />}
            <CommandButton command={scene === 'paused' ? 'resume' : 'start'} look="main">
              {state && hasNextScreen(state) ? messages.next : undefined}
            </CommandButton>
          </>
        )}
      </div>
    </div>
  );
}
