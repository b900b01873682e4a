import type { ReactNode } from 'react';
import { hasEnded } from '../../engine/reducer.js';
import { BUTTONS, comesFrom, FIELDS } from '../../input/keyboard.js';
import { isSteering } from '../../store/commands.js';
import { part, type PartProps } from '../part.js';
import { useView, type Style } from '../root/view.js';
import { Snake } from '../snake/Snake.js';
import { Items } from './Items.js';
import { Overlay } from './Overlay.js';

export interface BoardSlots {
  /** Drawn in place of the apple: an emoji, or an `<img>`. */
  food?: ReactNode;
  /** In place of `<Overlay>`; `null` leaves it out. */
  overlay?: ReactNode;
}

/** The props of `<Board>`. Other `div` props go to its outer element. */
export interface BoardProps extends BoardSlots, PartProps {}

/** The playing field, as large as fits, with square cells. It is what takes focus. */
export function Board({ food, overlay = <Overlay />, ...props }: BoardProps): ReactNode {
  const { messages, scene, mayInline } = useView('<Board>');
  const { width, height, edges } = scene.game.rules;
  const style: Style = {
    '--_columns': width,
    '--_rows': height,
    touchAction: isSteering(scene) ? 'none' : undefined,
  };

  return (
    <div {...part('stage', props)}>
      {/* Holds the board's place even where a policy blocks the server's style attributes. */}
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden />
      <div>
        {/* eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/role-supports-aria-props -- the root handles its keys, and ARIA 1.3 allows a description on any role */}
        <div
          {...part('board')}
          role="application"
          aria-label={messages.board}
          aria-description={messages.howToScore}
          // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- an application takes focus
          tabIndex={0}
          data-edges={edges}
          style={mayInline ? style : undefined}
          onClick={({ nativeEvent, currentTarget }) => {
            if (comesFrom(nativeEvent, `${BUTTONS},${FIELDS}`)) return;
            currentTarget.focus();
            const { game, bot, send } = scene;
            // A late tap that was meant to steer must not wipe the result.
            if (bot || !hasEnded(game)) send('start');
          }}
        >
          <Snake />
          {mayInline && <Items picture={food} />}
          {mayInline && overlay}
        </div>
      </div>
    </div>
  );
}
