import { act, fireEvent, render } from '@testing-library/react';
import fc from 'fast-check';
import { arcade, beeps, desktop, lcd, Settings, SnakeGame, terminal, zhCN } from 'react-snake-kit';
import { createAutopilot, mazes, verifyReplay } from 'react-snake-kit/engine';
import { expect, it, vi } from 'vitest';
import { BANQUET, part, press, setHidden, wait } from './player';

const KEYS = [
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'w',
  ' ',
  'Enter',
  'p',
  'r',
  'F3',
  'F4',
  'Escape',
  'y',
  'n',
];
const PROPS = {
  preset: [undefined, desktop, terminal, arcade],
  rules: [
    undefined,
    BANQUET,
    { width: 5, height: 5, edges: 'wrap' },
    { maze: mazes.rooms, peaceful: true },
  ],
  seed: [undefined, 1],
  keyboard: ['focus', 'page', 'page', 'off'],
  paused: [false, false, false, true],
  autoPause: [true, false],
  autopilot: [undefined, undefined, createAutopilot],
  clock: ['interval', 'interval', 'manual'],
  sound: [undefined, beeps],
  theme: ['auto', lcd],
  messages: [undefined, zhCN],
  smooth: [true, false],
};

/** Counts the listeners that are on the window and the document. */
function trackListeners() {
  const live = [];
  for (const target of [window, document]) {
    const [add, remove] = [target.addEventListener, target.removeEventListener];
    vi.spyOn(target, 'addEventListener').mockImplementation(
      (type, listener) => (live.push(listener), add.call(target, type, listener)),
    );
    vi.spyOn(target, 'removeEventListener').mockImplementation(
      (type, listener) => (
        live.splice(live.indexOf(listener), 1),
        remove.call(target, type, listener)
      ),
    );
  }
  return live;
}

it('survives 20,000 random keys, clicks, prop changes and remounts, and leaves nothing behind', () => {
  const dice = fc.sample(fc.noBias(fc.nat()), { seed: 404, numRuns: 60_000 });
  const pick = (choices) => choices[dice.pop() % choices.length];
  const verdicts = [];
  let props = {
    injectStyles: false,
    onGameOver: ({ replay, score }) => verdicts.push(verifyReplay(replay).score === score),
  };
  let key = 0;
  const view = render(null);
  const listeners = trackListeners();
  const show = () =>
    view.rerender(
      <SnakeGame key={key} {...props}>
        <Settings />
      </SnakeGame>,
    );

  const often = [() => press(pick(KEYS)), () => wait(pick([10, 200, 900]))];
  const events = [
    ...Array(14).fill(often).flat(),
    () => fireEvent.click(part('board')),
    () => fireEvent.click(pick(document.querySelectorAll('button'))),
    () => act(() => part('board')[pick(['focus', 'focus', 'blur'])]()),
    () => setHidden(pick([true, false, false, false])),
    () => {
      const name = pick(Object.keys(PROPS));
      props = { ...props, [name]: pick(PROPS[name]) };
      show();
    },
    () => ((key += pick([0, 0, 1])), show()),
  ];
  show();
  for (let i = 0; i < 20_000; i++) pick(events)();
  expect(listeners.length).toBeGreaterThan(0);
  view.unmount();
  // jsdom itself sets timers of no delay for focus and storage events.
  wait(1);

  expect(verdicts.length).toBeGreaterThan(50);
  expect([verdicts.includes(false), vi.getTimerCount(), listeners]).toEqual([false, 0, []]);
});
