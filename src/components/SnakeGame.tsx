import { forwardRef, type ReactNode } from 'react';
import { Board, type BoardSlots } from './board/Board.js';
import { Overlay } from './board/Overlay.js';
import { Controls } from './panels/Controls.js';
import { DirectionPad } from './panels/DirectionPad.js';
import { Instructions } from './panels/Instructions.js';
import { ScorePanel } from './panels/ScorePanel.js';
import { part } from './part.js';
import { SnakeProvider, type SnakeProviderProps } from './SnakeProvider.js';

/** The props of `<SnakeGame>`. Other `div` props go to the root. */
export interface SnakeGameProps extends SnakeProviderProps, BoardSlots {
  /** In place of `<ScorePanel>`; `null` leaves it out. */
  panel?: ReactNode;
  /** In place of `<Instructions>`; `null` leaves them out. */
  instructions?: ReactNode;
  /** More parts, such as `<Settings>`. They go under the buttons. */
  children?: ReactNode;
}

/** A complete game of Snake: styled, playable, and needing no props. */
export const SnakeGame = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeGameProps>(
  (
    {
      food,
      overlay = <Overlay />,
      panel = <ScorePanel />,
      instructions = <Instructions />,
      ...props
    },
    ref,
  ) => {
    const layout =
      panel || instructions ? (props.store?.getState().options ?? props).preset?.layout : 'stacked';
    const isAside = layout === 'aside';
    return (
      <SnakeProvider {...props} ref={ref}>
        <div {...part('layout')} data-layout={layout}>
          <div>
            <div {...part('columns')}>
              <Board food={food} overlay={isAside ? null : overlay} />
              <div {...part('side')}>
                {panel && <div {...part('header')}>{panel}</div>}
                <Controls />
                <DirectionPad />
                {isAside && overlay}
                {props.children}
                {instructions}
              </div>
            </div>
          </div>
        </div>
      </SnakeProvider>
    );
  },
);
