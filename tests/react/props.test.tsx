import { render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import {
  createSound,
  Settings,
  SnakeGame,
  SnakeReplay,
  terminal,
  useSnakeGame,
} from 'react-snake-kit';
import { createAutopilot, snakeCells } from 'react-snake-kit/engine';
import { lives, portals } from 'react-snake-kit/modes';
import { expect, it } from 'vitest';
import { board, click, focus, part, press, renderGame, status, wait } from './player';

const NAMES = `store preset rules seed position modes keys clock keyboard paused autoPause autoFocus
  storage autopilot sound onStart onEat onGameOver onStatusChange theme pictures messages smooth
  nonce injectStyles className`.split(/\s+/);

it.each([null, false, undefined])('plays a round with %s for every prop', (value) => {
  const props = Object.fromEntries(NAMES.map((name) => [name, value]));
  render(
    <SnakeGame {...props}>
      <Settings modes={value} name={value} onRulesChange={value} />
    </SnakeGame>,
  );
  click('Settings');
  click('Slow');
  focus(board());
  press('w');
  wait(5000);
  expect(part('overlay')).toHaveTextContent('You hit a wall');
});

it.each([null, false, undefined])('takes %s inside a prop for the default', (value) => {
  const modes = [value, lives()];
  render(
    <SnakeGame
      autoFocus
      keys={{ pause: value }}
      messages={{ paused: value }}
      pictures={{ food: value }}
      modes={modes}
    >
      <Settings modes={modes} />
      <SnakeReplay replay={value} modes={modes} messages={value} theme={value} />
    </SnakeGame>,
  );
  press('w');
  press('p');
  expect(part('overlay')).toHaveTextContent('Paused');
  expect(screen.getByRole('alert')).toHaveTextContent('This replay cannot be played.');
});

it('takes one key in place of a list', () => {
  renderGame({}, { keys: { pause: 'x' } });
  expect(['w', 'p', 'x'].map((key) => (press(key), status()))).toEqual([
    'running',
    'running',
    'paused',
  ]);
});

it.each([
  [{ keys: { jump: ['j'] } }, /keys.*pause.*jump/],
  [{ keys: { pause: [1] } }, /keys.pause.*list of keys/],
  [{ keys: ['x'] }, /keys.*an object/],
  [{ sound: true }, /sound.*beeps/],
  [{ sound: createSound }, /sound.*beeps/],
  [{ autopilot: true }, /autopilot.*createAutopilot/],
  [{ autopilot: createAutopilot() }, /autopilot.*makes a bot/],
  [{ autopilot: () => 'up' }, /autopilot.*makes a bot/],
  [{ modes: [portals] }, /modes.*portals\(\)/],
  [{ modes: portals() }, /modes.*list/],
  [{ preset: 'terminal' }, /preset/],
  [{ theme: 'blue' }, /theme.*'dark'/],
  [{ messages: 'zh-CN' }, /messages.*an object/],
  [{ messages: { score: 1 } }, /messages.score.*text/],
  [{ keyboard: 'on' }, /keyboard.*page/],
  [{ clock: true }, /clock.*manual/],
  [{ storage: true }, /storage.*getItem/],
  [{ store: {} }, /store.*createGameStore/],
  [{ onEat: 'eat' }, /onEat.*a function/],
])('names the prop and what is allowed: %o', (props, message) => {
  console.error.mockImplementation(() => {});
  expect(() => render(<SnakeGame {...props} />)).toThrow(message);
});

it.each([
  [{ rules: { width: 10 } }, { rules: { width: 10, tickMs: undefined } }],
  [{ rules: { width: 20 } }, {}],
  [
    { rules: { bonus: { every: 2, ticks: 9, value: 5 } } },
    { rules: { bonus: { value: 5, ticks: 9, every: 2 } } },
  ],
  [
    { rules: { maze: ['.....', '.....', '.....', '....#'] } },
    { rules: { maze: '.....\n.....\n.....\n....#' } },
  ],
  [
    { position: { snake: [{ x: 1, y: 2 }], direction: 'up' } },
    { position: { direction: 'up', snake: [{ y: 2, x: 1 }] } },
  ],
  [{ modes: [lives(), portals()] }, { modes: [lives({ count: 3 }), portals({})] }],
  [{ modes: [] }, { modes: null, seed: null, rules: {} }],
  [{ preset: { rules: terminal.rules } }, { rules: terminal.rules }],
])('goes on with the round when options mean the same (%#)', (before, after) => {
  const { rerender } = render(<SnakeGame {...before} />);
  click('Start');
  rerender(<SnakeGame {...after} />);
  expect(status()).toBe('running');
});

it.each([[lives({ count: 2 })], []])('starts a new game for other modes (%#)', (...modes) => {
  const { rerender } = render(<SnakeGame modes={[lives()]} />);
  click('Start');
  rerender(<SnakeGame modes={modes} />);
  expect(status()).toBe('ready');
});

it.each([
  (state) => snakeCells(state.game),
  ({ game }) => ({ head: { ...game.head } }),
  (state) => state,
])('takes a selector that makes a new value each time (%#)', (selector) => {
  const Reader = () => (
    <output aria-label="Read">{JSON.stringify(useSnakeGame((state) => selector(state)))}</output>
  );
  renderGame({}, { children: <Reader /> });
  press('d');
  wait(450);
  expect(screen.getByLabelText('Read')).toHaveTextContent('{"x":13,"y":10}');
});

const servedStyle = (theme) => {
  const page = document.createElement('div');
  page.innerHTML = renderToString(<SnakeGame theme={theme} />);
  return part('game', page).getAttribute('style') ?? '';
};

it.each([
  'red);position:fixed;inset:0;--x:(',
  'red;position:fixed',
  'red}*{position:fixed',
  'rgb(0 0 0',
  'red/*',
  '"red',
  'red\\',
  'red!important',
  null,
  '',
  ' ',
])('leaves the default for the token %j', (accent) => {
  expect(servedStyle({ accent })).toBe('');
});

it('keeps tokens that are values, and reads a number as pixels', () => {
  expect(servedStyle({ size: 300 })).toBe('--_theme-size:300px');
  for (const font of ['"A; B", serif', 'var(--brand, rgb(0 0 0 / 50%))'])
    expect(servedStyle({ font })).toBe(`--_theme-font:${font}`);
});
