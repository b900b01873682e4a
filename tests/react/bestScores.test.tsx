import { fireEvent, render } from '@testing-library/react';
import { SnakeGame, terminal } from 'react-snake-kit';
import { expect, it, vi } from 'vitest';
import { feast } from '../support/boards';
import { BANQUET, part, press, renderGame, wait } from './player';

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
