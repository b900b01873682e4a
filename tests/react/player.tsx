import { act, fireEvent, render, screen } from '@testing-library/react';
import { createGameStore, SnakeGame } from 'react-snake-kit';
import { vi } from 'vitest';

export const part = (name, within = document) => within.querySelector(`[data-part="${name}"]`);
export const status = () => part('game').dataset.status;
export const board = () => screen.getByRole('application');
export const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
export const LEAD_IN = 1000;
export const said = () => screen.getByRole('status').textContent;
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

/** A click as a pointer makes it: the button takes the focus first. */
export function point(name) {
  const button = screen.getByRole('button', { name });
  focus(button);
  fireEvent.click(button, { detail: 1 });
}

/** A snake of one cell that faces the right wall, with so many cells to go. */
export const facingWall = (cells, food = [{ x: 0, y: 0 }]) => ({
  snake: [{ x: 19 - cells, y: 10 }],
  direction: 'right',
  food,
});

export function memoryStorage() {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
  };
}

export const newPad = (fields) => ({
  axes: [0, 0],
  buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  ...fields,
});

export function connect(getGamepads) {
  vi.stubGlobal('navigator', { getGamepads });
  fireEvent(window, new Event('gamepadconnected'));
}

/** Holds a gamepad's button for three frames, and lets go for one. */
export function hold(pad, index) {
  pad.buttons[index].pressed = true;
  wait(48);
  pad.buttons[index].pressed = false;
  wait(16);
}

/** Runs `action` inside `act`, and returns the errors that it threw or reported to the window. */
export function errorsOf(action) {
  const errors = [];
  const report = (event) => (event.preventDefault(), errors.push(event.error.message));
  window.addEventListener('error', report);
  act(() => {
    try {
      action();
    } catch (error) {
      errors.push(error.message);
    }
  });
  window.removeEventListener('error', report);
  return errors;
}

export function setHidden(isHidden) {
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue(isHidden ? 'hidden' : 'visible');
  fireEvent(document, new Event('visibilitychange'));
}
