'use client';

import { forwardRef, useEffect, useId, useRef, type HTMLAttributes, type ReactNode } from 'react';
import { hasEnded } from '../../engine/reducer.js';
import { BUTTONS, comesFrom, FIELDS } from '../../input/keyboard.js';
import { watchSwipes } from '../../input/swipe.js';
import { useGameStore, useSnakeGame } from '../../store/context.js';
import { part } from '../part.js';
import { useView } from '../root/view.js';
import { Snake } from '../snake/Snake.js';
import { fill } from '../text.js';
import { Bite, Bonus, Crash, Foods, Walls } from './Items.js';
import { Overlay } from './Overlay.js';

export interface BoardSlots {
  /** Drawn in place of the apple: an emoji, or an `<img>`. */
  food?: ReactNode;
  /** In place of `<Overlay>`; `null` leaves it out. */
  overlay?: ReactNode;
}

/** The props of `<Board>`. Other `div` props go to its outer element. */
export interface BoardProps extends BoardSlots, HTMLAttributes<HTMLDivElement> {}

/** The playing field, as large as fits, with square cells. It is what takes focus. */
export const Board = /* @__PURE__ */ forwardRef<HTMLDivElement, BoardProps>(function Board(
  { food, overlay = <Overlay />, className, style, children, ...divProps },
  ref,
) {
  const { messages, inline } = useView('<Board>');
  const store = useGameStore('<Board>');
  const { width, height, edges } = useSnakeGame(({ game }) => game.rules);
  const takesSwipes = useSnakeGame(({ game, bot }) => game.status === 'running' && !bot);
  const descriptionId = useId();
  const boardRef = useRef<HTMLDivElement>(null);
  useEffect(() => watchSwipes(store, boardRef.current!), [store]);

  const playOnClick = (event: Event): void => {
    if (comesFrom(event, `${BUTTONS},${FIELDS},label`)) return;
    boardRef.current?.focus({ preventScroll: true });
    const { game, bot, send } = store.getState();
    // A late tap that was meant to steer must not wipe the result.
    if (bot || !hasEnded(game)) send('start');
  };

  return (
    <div
      {...divProps}
      {...part('stage', className)}
      style={inline({ '--_columns': width, '--_rows': height, ...style })}
      ref={ref}
    >
      {/* Holds the board's place even where a policy blocks the server's style attributes. */}
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden />
      <div className="rsk-fit">
        <div {...part('frame')} data-edges={edges}>
          {/* eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- the root handles its keys */}
          <div
            {...part('board')}
            role="application"
            aria-label={messages.board}
            aria-describedby={descriptionId}
            // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- an application takes focus
            tabIndex={0}
            data-swipes={takesSwipes || undefined}
            onClick={(event) => playOnClick(event.nativeEvent)}
            ref={boardRef}
          >
            <Snake />
            <div className="rsk-items" aria-hidden>
              <Walls />
            </div>
            <div className="rsk-items" aria-hidden>
              <Foods picture={food} />
              <Bonus />
              <Bite />
              <Crash />
            </div>
            {overlay}
            {children}
          </div>
        </div>
      </div>
      <p id={descriptionId} hidden>
        {fill(messages.boardDescription, { width, height })} {messages.readyHint}
      </p>
    </div>
  );
});
