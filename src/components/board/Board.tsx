import type { MouseEvent, ReactNode } from 'react';
import { hasEnded } from '../../engine/inspect.js';
import { useGame, useSnakeGame } from '../../hooks/useGame.js';
import { BUTTONS, comesFrom, FIELDS } from '../../input/dom.js';
import { isSteering } from '../../store/selectors.js';
import { Overlay } from '../overlay/Overlay.js';
import type { PartProps } from '../part.js';
import { useLook } from '../root/look.js';
import { Field } from './Field.js';
import { LeadIn } from './LeadIn.js';

export interface BoardSlots {
  /** Drawn in place of the apple: an emoji, or an `<img>`. */
  food?: ReactNode;
  /** In place of `<Overlay>`; `null` leaves it out. */
  overlay?: ReactNode;
}

/** The props of `<Board>`. Other `div` props go to its outer element. */
export interface BoardProps extends BoardSlots, PartProps {}

/** Whether a click is on a button, or on the content of a host's overlay and not its bare ground. */
function isForContent({ nativeEvent, target }: MouseEvent): boolean {
  if (comesFrom(nativeEvent, `${BUTTONS},${FIELDS},label`)) return true;
  if (!comesFrom(nativeEvent, '.rsk-cover') || comesFrom(nativeEvent, '.rsk-overlay')) return false;
  const element = target as Element; // Cast: a click always lands on one.
  const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
  const isSelecting = element.ownerDocument.getSelection()?.isCollapsed === false;
  return hasText || isSelecting || !element.matches('.rsk-cover,.rsk-cover > *');
}

/** The playing field, as large as fits, with square cells. It is what takes focus. */
export function Board({ overlay = <Overlay />, ...props }: BoardProps): ReactNode {
  const { store } = useGame('<Board>');
  const { messages } = useLook();
  const isSteered = useSnakeGame(isSteering);

  const start = (event: MouseEvent<HTMLElement>): void => {
    if (isForContent(event)) return;
    event.currentTarget.focus({ preventScroll: true });
    const { game, demo, send } = store.getState();
    // A late tap that was meant to steer must not wipe the result.
    if (demo || !hasEnded(game)) send('start');
  };

  return (
    <Field
      {...props}
      data-steered={isSteered || undefined}
      board={{
        role: 'application',
        'aria-label': messages.board,
        'aria-description': messages.howToScore,
        tabIndex: 0,
        onClick: start,
      }}
    >
      <LeadIn />
      <div className="rsk-cover">{overlay}</div>
    </Field>
  );
}
