import { expect } from 'vitest';

const look = () => {
  const scope = document.querySelector('snake-game')?.shadowRoot ?? document;
  const part = (name) => scope.querySelector(`[data-part=${name}]`);
  const [board, head] = ['board', 'head'].map((name) => part(name)?.getBoundingClientRect());
  const hasBackground = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)';
  };
  const buttons = [...scope.querySelectorAll('[data-part=game] button')];
  return {
    status: part('game')?.dataset.status,
    // The snake is drawn only once the page has hydrated.
    isDrawn: head?.width > 10 && board.width > 300 && board.height > 300,
    // A colour that the browser does not know leaves a background transparent.
    isColoured: buttons.length > 0 && [part('board'), ...buttons].every(hasBackground),
    isAtTop: head && Math.abs(head.top - board.top) < 2,
  };
};

/** Starts with a click, steers up with a key, and sees the snake drawn against the wall that it hit. */
export async function playRound(
  launch,
  url,
  { checksLooks = true, target = '[data-part=board]' } = {},
) {
  const browser = await launch();
  const sees = (status, looks) =>
    expect
      .poll(() => browser.evaluate(look), { timeout: 20_000 })
      .toMatchObject({ status, ...(checksLooks && looks) });
  try {
    await browser.open(url);
    await sees('ready', { isDrawn: true });
    await browser.click(target);
    await browser.press('ArrowUp');
    await sees('over', { isDrawn: true, isColoured: true, isAtTop: true });
  } finally {
    await browser.close();
  }
  expect(browser.errors).toEqual([]);
}
