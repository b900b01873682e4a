import { act, fireEvent, render, screen } from '@testing-library/react';
import { createGameStore, SnakeGame } from 'react-snake-kit';
import { vi } from 'vitest';

export const part = (name, within = document) => within.querySelector(`[data-part="${name}"]`);
export const status = () => part('game').dataset.status;
export const board = () => screen.getByRole('application');
export const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
export const wait = (milliseconds) => act(() => void vi.advanceTimersByTime(milliseconds));
export const focus = (element) => act(() => element.focus());

/** Presses a key where the focus is. Returns whether the game kept it from the page. */
export function press(key, init = {}) {
  const code = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : key.replace(' ', 'Space');
  return !fireEvent.keyDown(document.activeElement, { key, code, ...init });
}

/** Renders a focused game around a store that the test can read. */
export function renderGame(options = {}, props = {}) {
  const store = createGameStore({ seed: 1, ...options });
  const view = render(<SnakeGame store={store} autoFocus {...props} />);
  return {
    ...view,
    store,
    game: () => store.getState().game,
    dispatch: (type) => act(() => store.getState().dispatch({ type })),
    setProps: (next) => view.rerender(<SnakeGame store={store} {...props} {...next} />),
  };
}

/** Rules under which the first moves are meals: food lies on every free cell. */
export const BANQUET = { width: 12, height: 4, foodCount: 100 };

export function setHidden(isHidden) {
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue(isHidden ? 'hidden' : 'visible');
  fireEvent(document, new Event('visibilitychange'));
}
