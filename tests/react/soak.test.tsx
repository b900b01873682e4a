import { act, fireEvent, render } from '@testing-library/react';
import fc from 'fast-check';
import { arcade, beeps, desktop, lcd, Settings, SnakeGame, terminal, zhCN } from 'react-snake-kit';
import { createAutopilot, mazes, verifyReplay } from 'react-snake-kit/engine';
import {
  foodKinds,
  lives,
  mines,
  portals,
  rival,
  swapEnds,
  twoPlayers,
} from 'react-snake-kit/modes';
import { expect, it, vi } from 'vitest';
import { BANQUET, memoryStorage, part, press, setHidden, wait } from './player';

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
const OFFERED = [foodKinds(), lives(), mines(), portals(), rival(), swapEnds(), twoPlayers()];
const PROPS = {
  preset: [undefined, desktop, terminal, arcade],
  rules: [
    undefined,
    BANQUET,
    { width: 5, height: 5, edges: 'wrap' },
    { maze: mazes.rooms, peaceful: true },
  ],
  modes: [undefined, undefined, [lives()], [foodKinds(), portals()]],
  storage: [undefined, false, memoryStorage()],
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

/** The listeners that are on the window and the document. */
function trackListeners() {
  const live = [];
  for (const target of [window, document]) {
    const [add, remove] = [target.addEventListener, target.removeEventListener];
    const entryOf = (type, listener, options) => [
      target,
      type,
      listener,
      options === true || !!options?.capture,
    ];
    const indexOf = (entry) =>
      live.findIndex((other) => other.every((field, i) => field === entry[i]));
    vi.spyOn(target, 'addEventListener').mockImplementation((...args) => {
      if (indexOf(entryOf(...args)) < 0) live.push(entryOf(...args));
      add.apply(target, args);
    });
    vi.spyOn(target, 'removeEventListener').mockImplementation((...args) => {
      const index = indexOf(entryOf(...args));
      if (index >= 0) live.splice(index, 1);
      remove.apply(target, args);
    });
  }
  return () => live.map(([, type]) => type);
}

it('survives 8,000 random keys, clicks, prop changes and remounts, and leaves nothing behind', () => {
  const dice = fc.sample(fc.noBias(fc.nat()), { seed: 404, numRuns: 30_000 });
  const pick = (choices) => choices[dice.pop() % choices.length];
  const verdicts = [];
  let last;
  let props = {
    injectStyles: false,
    onStatusChange: (game) => (last = game),
    onGameOver({ replay, score }) {
      const modes = last.modes.map(({ id }) => OFFERED.find((mode) => mode.id === id));
      const { givenRules: rules } = last;
      verdicts.push([modes.length > 0, verifyReplay(replay, { rules, modes }).score === score]);
    },
  };
  let key = 0;
  const view = render(null);
  const listeners = trackListeners();
  const show = () =>
    view.rerender(
      <SnakeGame key={key} {...props}>
        <Settings modes={OFFERED} name="soak" />
      </SnakeGame>,
    );

  const often = [() => press(pick(KEYS)), () => wait(pick([10, 200, 900]))];
  const events = [
    ...Array(14).fill(often).flat(),
    () => fireEvent.click(part('board')),
    () => fireEvent.click(pick(document.querySelectorAll('button'))),
    () => {
      const settings = document.querySelector('button[aria-expanded]');
      if (settings.ariaExpanded === 'false') fireEvent.click(settings);
      fireEvent.click(pick(document.querySelectorAll('[data-part=choice]')), { detail: 1 });
    },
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
  for (let i = 0; i < 8000; i++) pick(events)();
  expect(listeners().length).toBeGreaterThan(0);
  view.unmount();
  // jsdom itself sets timers of no delay for focus and storage events.
  wait(1);

  expect(verdicts.length).toBeGreaterThan(20);
  expect(verdicts.some(([hasModes]) => hasModes)).toBe(true);
  expect([verdicts.some(([, isTrue]) => !isTrue), vi.getTimerCount(), listeners()]).toEqual([
    false,
    0,
    [],
  ]);
});
