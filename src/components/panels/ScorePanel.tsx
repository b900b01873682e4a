import type { ReactNode } from 'react';
import { useGame, useSnakeGame } from '../../hooks/useGame.js';
import { hasTwoPlayers } from '../../store/selectors.js';
import type { PartProps } from '../part.js';
import { useLook } from '../root/look.js';
import { Figure } from './Figure.js';
import { Figures } from './Figures.js';

function Best(): ReactNode {
  const { messages } = useLook();
  const best = useSnakeGame((state) => (hasTwoPlayers(state.game) ? null : state.best));
  return (
    best !== null && (
      <Figure name="best" label={messages.best}>
        {best}
      </Figure>
    )
  );
}

/** The score and the best score, and the other figures that the rules and modes make relevant. */
export function ScorePanel(props: PartProps<'dl'>): ReactNode {
  useGame('<ScorePanel>');
  return (
    <Figures {...props}>
      <Best />
    </Figures>
  );
}
