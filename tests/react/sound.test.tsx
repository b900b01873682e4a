import { act, fireEvent, render, screen } from '@testing-library/react';
import { beeps, Board, createSound, SnakeProvider } from 'react-snake-kit';
import { createAutopilot } from 'react-snake-kit/engine';
import { lives, rival } from 'react-snake-kit/modes';
import { beforeEach, expect, it, vi } from 'vitest';
import { feast } from '../support/boards';
import { click, facingWall, press, renderGame, wait } from './player';

let contexts;
/** The pitch of each note, and the address of each file, that was played. */
let heard;

beforeEach(() => {
  [contexts, heard] = [[], []];
  const node = () => ({
    connect() {},
    stop() {},
    start() {
      heard.push(this.buffer ?? this.frequency.value);
    },
    frequency: {},
    gain: { setValueAtTime() {}, exponentialRampToValueAtTime() {} },
  });
  class AudioContext {
    currentTime = 0;
    state = 'running';
    createOscillator = node;
    createGain = node;
    createBufferSource = node;
    decodeAudioData = async (url) => url;
    resume = vi.fn(async () => (this.state = 'running'));
    close = vi.fn();
    constructor() {
      contexts.push(this);
    }
  }
  vi.stubGlobal('AudioContext', AudioContext);
  vi.stubGlobal(
    'fetch',
    vi.fn(async (url) => ({ ok: url !== '/gone', status: 404, arrayBuffer: async () => url })),
  );
});

const loading = () => act(() => vi.advanceTimersByTimeAsync(0));

it('starts inside a gesture, sounds a meal, and is silent when muted or gone', () => {
  const { dispatch, unmount } = renderGame({ position: feast(9) }, { sound: beeps });
  dispatch('start');
  wait(150);
  expect(contexts).toHaveLength(0);
  press('d');
  wait(150);
  expect([contexts.length, heard.length]).toEqual([1, 2]);
  click('Mute');
  wait(150);
  expect([heard.length, screen.getByRole('button', { name: 'Mute' }).ariaPressed]).toEqual([
    2,
    'true',
  ]);
  click('Mute');
  press('d');
  wait(150);
  unmount();
  expect([heard.length, contexts.map(({ close }) => close.mock.calls.length)]).toEqual([4, [1]]);
});

it.each([
  ['a gesture', () => fireEvent.touchEnd(document.body)],
  ['the next sound', () => wait(150)],
])('comes back from iOS\'s "interrupted" with %s', (_, next) => {
  renderGame({ position: feast(9) }, { sound: beeps });
  press('d');
  contexts[0].state = 'interrupted';
  next();
  expect(contexts[0].state).toBe('running');
});

it('sounds a round without gestures of its own, once the page has had one', () => {
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: true } });
  const { dispatch } = renderGame({ position: feast(9) }, { sound: beeps });
  dispatch('start');
  wait(150);
  expect(heard).toHaveLength(2);
});

it("plays a mode's news, and nothing of a bot's round", () => {
  const bot = renderGame({ position: feast(9) }, { sound: beeps, autopilot: createAutopilot });
  fireEvent.click(document.body);
  wait(3000);
  expect([bot.game().score > 0, heard]).toEqual([true, []]);
  bot.unmount();
  renderGame({ position: facingWall(0), modes: [lives()] }, { sound: beeps });
  press('d');
  wait(150);
  expect(heard).toEqual(lives().definition.sounds.lifeLost);
});

it("is silent for the rival's meals", () => {
  const others = [{ snake: [{ x: 2, y: 14 }], direction: 'right' }];
  const position = { ...facingWall(9, [{ x: 3, y: 14 }]), others };
  const { game } = renderGame({ position, modes: [rival({ skill: 'hard' })] }, { sound: beeps });
  press('d');
  wait(150);
  expect([game().others[0].score, heard]).toEqual([1, []]);
});

it("plays a host's files in a layout without <Controls>, and loads those written inline once", async () => {
  const element = () => (
    <SnakeProvider
      autoFocus
      position={facingWall(1, [{ x: 19, y: 10 }])}
      sound={createSound({ eat: '/eat', over: '/over' })}
    >
      <Board />
    </SnakeProvider>
  );
  const { rerender } = render(element());
  press('d');
  await loading();
  rerender(element());
  wait(300);
  expect([heard, fetch.mock.calls.length]).toEqual([['/eat', '/over'], 2]);
});

it('plays on without a file that is missing, and says so once', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { game } = renderGame({ position: feast(9) }, { sound: createSound({ eat: '/gone' }) });
  press('d');
  await loading();
  wait(300);
  expect([game().score, heard, warn.mock.calls]).toEqual([
    2,
    [],
    [[expect.stringMatching(/"eat".*404/)]],
  ]);
});

it('has one mute for the page, which is stored', () => {
  for (const sound of [beeps, createSound({})]) renderGame({}, { sound });
  const buttons = screen.getAllByRole('button', { name: 'Mute' });
  fireEvent.click(buttons[0]);
  expect(buttons.map(({ ariaPressed }) => ariaPressed)).toEqual(['true', 'true']);
  expect({ ...localStorage }).toEqual({ 'react-snake-kit:muted:1': 'true' });
});

it.each([
  ['true', 0],
  ['false', 2],
])('obeys a stored mute of %s in a layout without <Controls>', (stored, notes) => {
  localStorage.setItem('react-snake-kit:muted:1', stored);
  render(
    <SnakeProvider autoFocus position={feast(9)} sound={beeps}>
      <Board />
    </SnakeProvider>,
  );
  press('d');
  wait(150);
  expect(heard).toHaveLength(notes);
});

it('names a file that is no address', () => {
  expect(() => createSound({ eat: 5 })).toThrow(/"eat".*address/);
  expect(() => createSound('/eat')).toThrow(/createSound.*object/);
});
