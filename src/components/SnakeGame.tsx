'use client';

import { forwardRef, type ReactNode } from 'react';
import { useSnakeGame } from '../store/context.js';
import { Board, type BoardSlots } from './board/Board.js';
import { Overlay } from './board/Overlay.js';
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
  /** More parts, such as `<Settings>`. They go under the buttons. */
  children?: ReactNode;
}

/** The props of `<SnakeGame>`. Other `div` props go to the root. */
export interface SnakeGameProps extends SnakeProviderProps, Slots {}

function Layout({
  food,
  overlay = <Overlay />,
  panel = <ScorePanel />,
  instructions = <Instructions />,
  children,
}: Slots): ReactNode {
  const layout = useSnakeGame(({ options }) => options.preset?.layout);
  const isAside = layout === 'aside';
  const needsNoColumn = !panel && !instructions && !children;
  return (
    <div className="rsk-sizer" data-layout={layout ?? (needsNoColumn ? 'stacked' : undefined)}>
      <div className="rsk-container">
        <div {...part('layout')}>
          <Board food={food} overlay={isAside ? null : overlay} />
          <div {...part('side')}>
            {panel && <div className="rsk-header">{panel}</div>}
            <Controls />
            <DirectionPad />
            {isAside && overlay}
            {children}
            {instructions}
          </div>
        </div>
      </div>
    </div>
  );
}

/** A complete game of Snake: styled, playable, and needing no props. */
export const SnakeGame = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeGameProps>(
  function SnakeGame({ food, overlay, panel, instructions, children, ...providerProps }, ref) {
    return (
      <SnakeProvider {...providerProps} ref={ref}>
        <Layout {...{ food, overlay, panel, instructions, children }} />
      </SnakeProvider>
    );
  },
);
