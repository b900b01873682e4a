import { render, screen } from '@testing-library/react';
import {
  arcade,
  bricks,
  desktop,
  glyphs,
  Settings,
  SnakeGame,
  terminal,
  zhCN,
  beeps,
} from 'react-snake-kit';
import { expect, it } from 'vitest';
import { feast } from '../support/boards';
import { board, click, LEAD_IN, part, press, renderGame, status, wait } from './player';

const labels = () => [...part('panel').querySelectorAll('dt')].map((label) => label.textContent);

it('desktop: held keys run, a fatal key stops the timer, and R plays at once', () => {
  const { game } = renderGame({ preset: desktop });
  press('ArrowRight');
  press('ArrowRight', { repeat: true });
  wait(600);
  expect(game().head).toEqual({ x: 13, y: 10 });
  press('p');
  expect(part('side')).toContainElement(screen.getByText('Paused'));
  press('r');
  expect(game()).toMatchObject({ status: 'running', steps: 0 });
  for (let i = 0; i < 11; i++) press('ArrowUp');
  expect(game()).toMatchObject({ status: 'over', elapsedMs: 0 });
});

it('terminal: welcome, instructions, speeds, quit, and Y or N', () => {
  const { game } = renderGame({ preset: terminal });
  const scene = () => part('overlay')?.dataset.scene;
  expect([scene(), press('Escape')]).toEqual(['welcome', false]);
  click('Next');
  expect(part('overlay')).toHaveTextContent(/How to play.*FasterF3\+/);
  press('Enter');
  press('F3');
  press('+');
  click('Slower');
  expect([status(), part('foodValue').textContent]).toEqual(['running', '15']);
  wait(LEAD_IN);
  expect(game().steps).toBe(1);

  expect(press('Escape')).toBe(true);
  expect(part('overlay')).toHaveTextContent(/You quit.*Play again\? \(Y\/N\)/);
  expect(press('Escape')).toBe(false);
  press('y');
  expect(game()).toMatchObject({ status: 'running', tickMs: 200 });
  press('Escape');
  press('n');
  expect(scene()).toBe('welcome');
});

it.each(Object.entries({ bricks, glyphs }))(
  '%s: Space starts and pauses, and P and R do nothing',
  (_, preset) => {
    renderGame({ preset });
    expect([' ', 'p', 'r', ' ', ' '].map((key) => (press(key), status()))).toEqual([
      'running',
      'running',
      'running',
      'paused',
      'running',
    ]);
    expect(labels()).toEqual(['Score', 'Best']);
  },
);

it('arcade: a toolbar, and a panel with level and time', () => {
  renderGame({ preset: arcade, position: feast(6) });
  expect(['Start', 'Pause', 'Resume'].map((name) => (click(name), status()))).toEqual([
    'running',
    'paused',
    'running',
  ]);
  wait(LEAD_IN + 4 * 300 + 2 * 264);
  expect(part('panel')).toHaveTextContent('Score7Best7Level2Time0:02');
});

it('shows a bonus running down, and lets a peaceful round be ended', () => {
  renderGame({
    rules: { peaceful: true, bonus: { every: 1, ticks: 10, value: 20 } },
    position: feast(1),
  });
  press('d');
  wait(450);
  expect(part('bonusValue')).toHaveTextContent('16');
  expect(Number(part('timer').style.getPropertyValue('--_left'))).toBeCloseTo(0.8, 1);
  expect(part('instructions')).toHaveTextContent('You cannot crash.');
  click('Quit');
  expect(status()).toBe('over');
});

it.each([undefined, terminal, arcade])(
  'leaves no English on the screen or in labels with zhCN (%#)',
  (preset) => {
    render(
      <SnakeGame preset={preset} messages={zhCN} sound={beeps} autoFocus injectStyles={false}>
        <Settings />
      </SnakeGame>,
    );
    expect(part('game')).toHaveAttribute('lang', 'zh-CN');
    for (const step of [
      () => {},
      () => press('Enter'),
      () => press('Enter'),
      () => press(' '),
      () => (press('Enter'), wait(20_000)),
    ]) {
      step();
      const spoken = [...document.querySelectorAll('[aria-label]')].map((element) =>
        element.getAttribute('aria-label'),
      );
      const text = [
        part('game').textContent,
        board().getAttribute('aria-description'),
        ...spoken,
      ].join();
      expect(text.replaceAll('Esc', '')).not.toMatch(/[a-z]{2}/);
    }
    expect(status()).toBe('over');
  },
);

it("keeps a host's texts as text", () => {
  render(<SnakeGame messages={{ ready: '<img src=x> $& {x}' }} />);
  expect(screen.getByText('<img src=x> $& {x}')).toBeVisible();
});
