import { fireEvent, render, screen } from '@testing-library/react';
import { SnakeGame, terminal } from 'react-snake-kit';
import { describe, expect, it } from 'vitest';
import { board, focus, part, press, renderGame, status, wait } from './player';

const statuses = () =>
  [...document.querySelectorAll('[data-part=game]')].map(({ dataset }) => dataset.status);

it.each(['focus', 'page', 'off'])('leaves typing alone with keyboard="%s"', (keyboard) => {
  const fields = (
    <>
      <input data-testid="field" />
      <textarea data-testid="field" />
      <select data-testid="field" />
      <div contentEditable data-testid="field" />
    </>
  );
  render(
    <>
      {fields}
      <SnakeGame keyboard={keyboard}>{fields}</SnakeGame>
    </>,
  );
  for (const field of screen.getAllByTestId('field')) {
    for (const key of ['w', ' ', 'ArrowUp'])
      expect(fireEvent.keyDown(field, { key, code: key === 'w' ? 'KeyW' : key })).toBe(true);
  }
  expect(status()).toBe('ready');
});

it('acts only with focus by default, anywhere with "page", and never with "off"', () => {
  const { setProps } = renderGame({}, { autoFocus: false });
  expect([press('ArrowUp'), status(), document.activeElement]).toEqual([
    false,
    'ready',
    document.body,
  ]);
  setProps({ keyboard: 'page' });
  expect([press('ArrowUp'), status()]).toEqual([true, 'running']);
  setProps({ keyboard: 'off' });
  focus(board());
  expect([press('p'), status(), part('instructions').querySelector('kbd')]).toEqual([
    false,
    'running',
    null,
  ]);
});

describe('two games', () => {
  it('gives keys to the focused one', () => {
    render(
      <>
        <SnakeGame keyboard="page" />
        <SnakeGame preset={terminal} />
        <SnakeGame />
      </>,
    );
    focus(screen.getAllByRole('application')[1]);
    press('w');
    focus(screen.getAllByRole('application')[2]);
    press('w');
    expect(statuses()).toEqual(['ready', 'ready', 'running']);
  });

  it('passes over one that is held, and leaves the page its keys if all are', () => {
    render(<SnakeGame keyboard="page" paused />);
    expect(press('ArrowDown')).toBe(false);
    render(<SnakeGame keyboard="page" />);
    press('ArrowDown');
    expect(statuses()).toEqual(['ready', 'running']);
  });

  it("gives the page's keys to the one last used", () => {
    render(
      <>
        <SnakeGame keyboard="page" />
        <SnakeGame keyboard="page" />
      </>,
    );
    press('w');
    press('p');
    expect(statuses()).toEqual(['paused', 'ready']);
    focus(screen.getAllByRole('application')[1]);
    document.activeElement.blur();
    press('w');
    expect(statuses()).toEqual(['paused', 'running']);
  });
});

it.each([
  ['Caps Lock', 'W', 'KeyW', 'up', 'running'],
  ['Caps Lock', 'P', 'KeyP', 'right', 'paused'],
  ['AZERTY', 'z', 'KeyW', 'up', 'running'],
  ['AZERTY', 'w', 'KeyZ', 'right', 'running'],
  ['Colemak', 'r', 'KeyS', 'down', 'running'],
  ['Colemak', 'p', 'KeyR', 'right', 'paused'],
  ['Cyrillic', 'ц', 'KeyW', 'up', 'running'],
  ['Cyrillic', 'з', 'KeyP', 'right', 'paused'],
  ['Cyrillic', 'к', 'KeyR', 'right', 'ready'],
  ['Bépo', 'é', 'KeyR', 'right', 'running'],
])('%s: %s at %s', (_, key, code, direction, status) => {
  const { game } = renderGame();
  press('ArrowRight');
  press(key, { code });
  wait(150);
  expect(game()).toMatchObject({ direction, status });
});

it('leaves chords, composition, Tab and handled keys alone', () => {
  const { setProps } = renderGame();
  press('Enter');
  for (const flag of ['ctrlKey', 'metaKey', 'altKey', 'isComposing'])
    expect(press('r', { [flag]: true })).toBe(false);
  expect(press('Tab')).toBe(false);
  setProps({ onKeyDown: (event) => event.preventDefault() });
  press('r');
  expect(status()).toBe('running');
});

it('toggles once for a held pause key, and no held key starts a round', () => {
  renderGame();
  press('ArrowUp', { repeat: true });
  expect(status()).toBe('ready');
  press('Enter');
  press(' ');
  for (let i = 0; i < 3; i++) expect(press(' ', { repeat: true })).toBe(true);
  expect(status()).toBe('paused');
});

it('keeps moving while speed keys are hammered', () => {
  const { game, dispatch } = renderGame({
    preset: terminal,
    position: { snake: [{ x: 0, y: 0 }], direction: 'right' },
  });
  dispatch('start');
  press('F3');
  press('F3', { repeat: true });
  expect(game().tickMs).toBe(150);
  for (let i = 0; i < 50; i++) {
    press(i % 2 ? 'F3' : 'F4');
    wait(20);
  }
  expect(game().steps).toBeGreaterThanOrEqual(5);
});

it("leaves Space and Enter to a focused button, the host's too", () => {
  render(
    <>
      <button>Host</button>
      <SnakeGame keyboard="page" />
    </>,
  );
  for (const name of ['Host', 'Restart']) {
    focus(screen.getByRole('button', { name }));
    expect([press(' '), press('Enter'), status()]).toEqual([false, false, 'ready']);
  }
});

it('moves focus to the board when the focused button vanishes', () => {
  renderGame();
  focus(screen.getByRole('button', { name: 'Start' }));
  press('ArrowUp');
  expect([status(), document.activeElement]).toEqual(['running', board()]);
});

it('takes rebound keys from their old commands, and lists those in force', () => {
  renderGame({}, { keys: { restart: ['p'], up: ['i'], left: [] } });
  const rows = part('instructions').querySelectorAll('details p:has(kbd)');
  expect([...rows].map((row) => row.textContent)).toEqual([
    'SteerI ↓ →S D',
    'StartSpaceEnter',
    'PauseSpace',
    'RestartP',
  ]);
  expect([press('w'), press('i'), status()]).toEqual([false, true, 'running']);
  expect([press('r'), press('p'), status()]).toEqual([false, true, 'ready']);
});
