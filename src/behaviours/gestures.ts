import type { Direction, Player } from '../engine/types.js';
import { directionOf } from '../input/directionOf.js';
import { BUTTONS, comesFrom, FIELDS, listen } from '../input/dom.js';
import { noteDevice } from '../input/press.js';
import { hasTwoPlayers, isResultGuarded, isSteering } from '../store/selectors.js';
import type { Behaviour } from './types.js';

const SWIPE_PIXELS = 18;

/** What a host's drawer or carousel listens to, besides pointer events. */
const OTHER_EVENTS = ['touchstart', 'touchend', 'mousedown'] as const;

/** One pointer that went down to steer. */
interface Gesture {
  /** Where it last turned. A thumb on the pad has none, as it does not swipe. */
  anchor: PointerEvent | undefined;
  lastTurn?: Direction;
  player: Player;
}

/** Turns as soon as a finger has moved far enough, and again without lifting. The host sees none of it. */
export const steerByGestures: Behaviour = ({ store, root }) => {
  const gestures = new Map<number, Gesture>();

  const isOurs = (event: Event): boolean => {
    const state = store.getState();
    // A thumb strays, but a mouse beside the board is there for the host's own content.
    const isMouse = event.type === 'mousedown' || Reflect.get(event, 'pointerType') === 'mouse';
    if (isMouse && !comesFrom(event, '.rsk-stage,.rsk-pad')) return false;
    // A late swipe may land on the button of the card that has just come up.
    if (!isSteering(state)) return isResultGuarded(state);
    return comesFrom(event, '.rsk-pad') || !comesFrom(event, `${BUTTONS},${FIELDS},label`);
  };

  const playerAt = ({ clientX }: PointerEvent): Player => {
    const { left, width } = (root.querySelector('.rsk-stage') ?? root).getBoundingClientRect();
    return hasTwoPlayers(store.getState().game) && clientX < left + width / 2 ? 1 : 0;
  };

  const begin = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') noteDevice(store, 'touch');
    if (!isOurs(event)) return;
    event.stopPropagation();
    const anchor = comesFrom(event, '.rsk-pad button') ? undefined : event;
    gestures.set(event.pointerId, { anchor, player: playerAt(event) });
  };

  const follow = (event: PointerEvent): void => {
    // A context menu or a frame can swallow the release of a button.
    if (event.pointerType === 'mouse' && !event.buttons) gestures.delete(event.pointerId);
    const gesture = gestures.get(event.pointerId);
    if (!gesture) return;
    event.stopPropagation();
    const { anchor = event, lastTurn, player } = gesture;
    const [x, y] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    const turn = directionOf(x, y, SWIPE_PIXELS);
    if (!turn) return;
    if (turn !== lastTurn && isSteering(store.getState())) store.getState().send(turn, player);
    gestures.set(event.pointerId, { anchor: event, lastTurn: turn, player });
  };

  const end = (event: PointerEvent): void => {
    if (gestures.delete(event.pointerId)) event.stopPropagation();
  };

  const holdPageStill = (event: TouchEvent): void => {
    if (!gestures.size) return;
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  };

  return [
    listen(root, 'pointerdown', begin),
    // On the document, since a mouse can go, and be let go, anywhere.
    listen(root.ownerDocument, 'pointermove', follow, { capture: true }),
    listen(root.ownerDocument, 'pointerup', end, { capture: true }),
    listen(root.ownerDocument, 'pointercancel', end, { capture: true }),
    listen(root, 'touchmove', holdPageStill, { passive: false }),
    ...OTHER_EVENTS.map((type) =>
      listen(root, type, (event) => isOurs(event) && event.stopPropagation(), { passive: true }),
    ),
  ];
};
