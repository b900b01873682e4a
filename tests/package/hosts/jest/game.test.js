/** @jest-environment jsdom */
const { act, fireEvent, render, screen } = require('@testing-library/react');
const { createElement } = require('react');
const { SnakeGame } = require('react-snake-kit');
const { createGame } = require('react-snake-kit/engine');
const { defineMode } = require('react-snake-kit/modes');

test('plays a round, and logs no error', () => {
  jest.useFakeTimers();
  const logError = jest.spyOn(console, 'error');
  const onGameOver = jest.fn();
  render(createElement(SnakeGame, { onGameOver }));

  fireEvent.keyDown(screen.getByRole('application'), { key: 'ArrowUp' });
  act(() => jest.advanceTimersByTime(10_000));

  expect(onGameOver.mock.calls[0][0]).toMatchObject({ cause: 'wall' });
  expect(screen.getByRole('button', { name: 'Play again' })).toBeDefined();
  expect(logError).not.toHaveBeenCalled();
});

test("has styles that Jest's jsdom can read", () => {
  render(createElement(SnakeGame));
  // Not the root: its rules are in a layer, which this jsdom skips.
  expect(getComputedStyle(screen.getByRole('application')).position).toBe('relative');
});

test('loads the other entries', () => {
  expect(createGame().status).toBe('ready');
  expect(defineMode).toBeInstanceOf(Function);
});
