import { forwardRef, type ReactNode } from 'react';
import { useGame } from '../hooks/useGame.js';
import { Board, type BoardSlots } from './board/Board.js';
import { Overlay } from './overlay/Overlay.js';
import { Controls } from './panels/Controls.js';
import { DirectionPad } from './panels/DirectionPad.js';
import { Instructions } from './panels/Instructions.js';
import { ScorePanel } from './panels/ScorePanel.js';
import { part } from './part.js';
import { SnakeProvider, type SnakeProviderProps } from './SnakeProvider.js';

interface Slots extends BoardSlots {
  /** In place of `<ScorePanel>`; `null` leaves it out. */
  panel?: ReactNode;
  /** In place of `<Instructions>`; `null` leaves them out. */
  instructions?: ReactNode;
  /** More parts. They go under the board, except that `<Settings>` puts its button in the bar. */
  children?: ReactNode;
}

/** The props of `<SnakeGame>`. Other `div` props go to the root. */
export interface SnakeGameProps extends Omit<SnakeProviderProps, 'children'>, Slots {}

function Layout({ overlay = <Overlay />, panel = <ScorePanel />, ...slots }: Slots): ReactNode {
  const { layout: wanted = 'stacked', buttons } = useGame().preset ?? {};
  const { instructions = <Instructions full={wanted !== 'stacked'} />, children } = slots;
  const layout = panel || instructions ? wanted : 'stacked';
  return (
    <div {...part('frame')} data-layout={layout} data-buttons={buttons?.join(' ')}>
      <div {...part('container')}>
        <div {...part('layout')}>
          <Board overlay={layout === 'aside' ? null : overlay} />
          <div {...part('side')}>
            <div {...part('bar')}>
              {panel}
              <Controls />
            </div>
            {layout === 'aside' && overlay}
            <DirectionPad />
            {children}
            {instructions}
          </div>
        </div>
      </div>
    </div>
  );
}

/** A complete game of Snake: styled, playable, and needing no props. */
export const SnakeGame = forwardRef<HTMLDivElement, SnakeGameProps>(function SnakeGame(
  { food, overlay, panel, instructions, children, ...props },
  ref,
): ReactNode {
  return (
    <SnakeProvider
      {...props}
      pictures={food ? { ...props.pictures, food } : props.pictures}
      ref={ref}
    >
      <Layout {...{ overlay, panel, instructions, children }} />
    </SnakeProvider>
  );
});
