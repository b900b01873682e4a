import { useState, type ReactNode } from 'react';
import { createGameStore, SnakeGame, SnakeReplay, type GameResult } from 'react-snake-kit';
import { ALL_MODES } from '../../controls/catalogue';
import { lookOf, type Globals } from '../../controls/props';
import { Guard } from '../../support/Guard';
import { Overruled } from '../../support/Overruled';
import { Page } from '../Page';
import { useKept } from '../useKept';
import { Choices } from './Choices';
import { Drawing } from './Drawing';
import { gameOptionsOf, type Plan } from './plan';
import './Playground.css';
import { Snippets } from './Snippets';

const VIEWS = ['Play', 'Draw a maze', 'Replay'] as const;

interface GameProps {
  plan: Plan;
  globals: Globals;
}

const Game = ({
  plan,
  globals,
  onGameOver,
}: GameProps & { onGameOver: (result: GameResult) => void }): ReactNode => (
  <SnakeGame {...gameOptionsOf(plan)} {...lookOf(plan, globals)} onGameOver={onGameOver} />
);

/** No code is offered for a game that would be refused. */
function isPlayable(plan: Plan): boolean {
  try {
    return Boolean(createGameStore(gameOptionsOf(plan)));
  } catch {
    return false;
  }
}

interface PlaygroundProps {
  initial: Plan;
  globals: Globals;
  onChange: (plan: Plan) => void;
}

export function Playground({ initial, globals, onChange }: PlaygroundProps): ReactNode {
  const [plan, update] = useKept(initial, onChange);
  const [view, setView] = useState<(typeof VIEWS)[number]>('Play');
  const [replay, setReplay] = useState('');

  return (
    <Page
      title="Playground"
      lead="Make a game, play it, and copy its code. The address of this page holds your choices."
    >
      <div className="columns playground">
        <div className="section stage">
          <div className="row">
            {VIEWS.map((name) => (
              <button
                key={name}
                className="chip"
                aria-pressed={name === view}
                disabled={name === 'Replay' && !replay}
                onClick={() => setView(name)}
              >
                {name}
              </button>
            ))}
          </div>
          <Overruled args={plan} />
          <Guard attempt={JSON.stringify([plan, view])}>
            {view === 'Play' && (
              <Game
                plan={plan}
                globals={globals}
                onGameOver={(result) => setReplay(result.replay)}
              />
            )}
            {view === 'Draw a maze' && <Drawing plan={plan} update={update} />}
            {view === 'Replay' && (
              <SnakeReplay replay={replay} modes={ALL_MODES} autoPlay {...lookOf(plan, globals)} />
            )}
          </Guard>
        </div>
        <Choices plan={plan} update={update} />
      </div>
      {isPlayable(plan) && <Snippets plan={plan} globals={globals} />}
    </Page>
  );
}
