import { fireEvent, render } from '@testing-library/react';
import { ScorePanel, SnakeGame, SnakeProvider, terminal } from 'react-snake-kit';
import { defineMode, lives, portals } from 'react-snake-kit/modes';
import { describe, expect, it, vi } from 'vitest';
import { feast } from '../support/boards';
import { BANQUET, memoryStorage, part, press, renderGame, wait } from './player';

const bests = () =>
  [...document.querySelectorAll('[data-part=best]')].map((best) => Number(best.textContent));

function score(points, props) {
  const view = renderGame({ rules: BANQUET }, props);
  press('d');
  wait(150 * points);
  return view;
}

it('keeps a record that is made in mid-round, and never lowers it', () => {
  score(3).unmount();
  score(1);
  expect(bests()).toEqual([3]);
  expect(Object.values(localStorage)).toEqual(['3']);
});

it('reads the keys of format 1', () => {
  const asked = [];
  const storage = { getItem: (key) => (asked.push(key), '42'), setItem: vi.fn() };
  render(
    <>
      <SnakeGame storage={storage} rules={{ width: 20 }} />
      <SnakeGame storage={storage} preset={terminal} />
    </>,
  );
  expect(bests()).toEqual([42, 42]);
  expect([...new Set(asked)]).toMatchInlineSnapshot(`
    [
      "react-snake-kit:best:1:e79ame",
      "react-snake-kit:best:1:1x91f22",
    ]
  `);
  expect(storage.setItem).not.toHaveBeenCalled();
});

it.each([
  [
    'is blocked',
    () =>
      vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(() => {
        throw new Error('denied');
      }),
  ],
  [
    'is full',
    () =>
      vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
        throw new Error('quota');
      }),
  ],
  ...['{"a":1}', '-4', '1e99', '2.5', 'NaN'].map((junk) => [
    `holds ${junk}`,
    () => vi.spyOn(Storage.prototype, 'getItem').mockReturnValue(junk),
  ]),
])('lives in memory when storage %s', (_, breakStorage) => {
  breakStorage();
  score(2);
  press('r');
  expect(bests()).toEqual([2]);
});

it('is shared by two games in a page', () => {
  render(<SnakeGame rules={BANQUET} />);
  score(2);
  expect(bests()).toEqual([2, 2]);
});

it("takes another tab's higher score, with or without its event", () => {
  score(1);
  const [key] = Object.keys(localStorage);
  localStorage.setItem(key, '50');
  wait(150);
  expect([bests(), localStorage.getItem(key)]).toEqual([[50], '50']);
  localStorage.setItem(key, '60');
  fireEvent(window, new StorageEvent('storage', { key, newValue: '60' }));
  wait(2000);
  expect(bests()).toEqual([60]);
  expect(part('overlay')).not.toHaveTextContent('New record!');
});

it('keeps each set of rules apart', () => {
  const { rerender } = render(<SnakeGame rules={BANQUET} autoFocus />);
  press('d');
  wait(300);
  rerender(<SnakeGame rules={{ ...BANQUET, tickMs: 500 }} />);
  expect(bests()).toEqual([0]);
  rerender(<SnakeGame rules={{ foodCount: 100, height: 4, width: 12, edges: 'walls' }} />);
  expect(bests()).toEqual([2]);
});

it('stores nothing from a position, or with storage={false}', () => {
  score(2, { storage: false });
  renderGame({ position: feast(3) });
  press('d');
  wait(450);
  expect([bests(), localStorage.length]).toEqual([[2, 3], 0]);
});

describe('a change of storage', () => {
  const stored = ({ items }) => [...items.values()];

  it.each([
    ['after the round', 5000],
    ['in mid-round', 0],
  ])('%s shows and writes nothing of the last one', (_, rest) => {
    const [alice, bob] = [memoryStorage(), memoryStorage()];
    const { setProps, game } = score(2, { storage: alice });
    wait(rest);
    const hers = game().score;
    setProps({ storage: bob });
    wait(5000);
    expect([bests(), stored(alice), stored(bob)]).toEqual([[0], [String(hers)], []]);
    press('r');
    press('d');
    wait(150);
    expect([bests(), stored(bob)]).toEqual([[1], ['1']]);
    setProps({ storage: alice });
    expect(bests()).toEqual([hers]);
  });

  it("holds for a host's store that is mounted again", () => {
    const { store, unmount } = score(2, { storage: memoryStorage() });
    unmount();
    render(<SnakeGame store={store} storage={memoryStorage()} />);
    expect(bests()).toEqual([0]);
  });

  it.each([
    ['works', memoryStorage()],
    ['keeps nothing', { getItem: () => null, setItem() {} }],
  ])('is none when a storage that %s is written inline', (_, storage) => {
    const { setProps } = score(2, { storage: { ...storage } });
    setProps({ storage: { ...storage } });
    wait(150);
    expect([bests(), part('game').dataset.status]).toEqual([[3], 'running']);
  });

  it.each([
    ['the next round', () => press('r')],
    ['its event', () => fireEvent(window, new StorageEvent('storage', { key: null }))],
    ['a render', ({ setProps }) => setProps({ storage: localStorage })],
  ])('leaves a cleared one cleared, and shows it by %s', (_, notice) => {
    const view = score(30);
    localStorage.clear();
    notice(view);
    expect(bests()).toEqual([0]);
    view.unmount();
    expect(localStorage).toHaveLength(0);
  });
});

it('costs each of 200 games in a page at most one read for a record', () => {
  const games = Array.from({ length: 199 }, (_, key) => (
    <SnakeProvider key={key} rules={BANQUET} injectStyles={false}>
      <ScorePanel />
    </SnakeProvider>
  ));
  render(games);
  score(0);
  const read = vi.spyOn(Storage.prototype, 'getItem');
  wait(150);
  expect(bests()).toEqual(Array(200).fill(1));
  expect(read.mock.calls.length).toBeLessThanOrEqual(200);
});

describe('with modes', () => {
  it('has a key of format 2 for each mix, order and set of options', () => {
    const keys = [[lives()], [lives({ count: 2 })], [lives(), portals()], [portals(), lives()]].map(
      (modes) => {
        const getItem = vi.fn();
        render(<SnakeGame modes={modes} storage={{ getItem, setItem() {} }} />);
        return getItem.mock.lastCall[0];
      },
    );
    expect(new Set(keys).size).toBe(4);
    expect(keys[0]).toMatchInlineSnapshot(`"react-snake-kit:best:2:1qv9iqo"`);
  });

  it('is the score at the end, where a score can fall', () => {
    const tax = defineMode({
      id: 'tax',
      lowersScore: () => true,
      afterTick: (round) => round.game.ticks === 4 && round.score(-3),
    });
    const { dispatch, game } = renderGame({ rules: BANQUET, modes: [tax()] });
    press('d');
    wait(450);
    expect([game().score, bests(), localStorage.length]).toEqual([3, [0], 0]);
    wait(150);
    dispatch('quit');
    expect([bests(), Object.values(localStorage)]).toEqual([[1], ['1']]);
  });
});
