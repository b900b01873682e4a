import { act } from '@testing-library/react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { createGameStore, lcd, SnakeGame, terminal } from 'react-snake-kit';
import { expect, it, vi } from 'vitest';

it('hydrates without a mismatch: no seed, own and given stores, a stored best', () => {
  const page = () => (
    <>
      <SnakeGame rules={{ foodCount: 6 }} />
      <SnakeGame store={createGameStore({ preset: terminal })} nonce="n" />
    </>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(page());
  expect(renderToString(page())).toBe(renderToString(page()));
  const food = () => container.querySelector('[data-part=items]').innerHTML;
  const served = food();

  vi.spyOn(Storage.prototype, 'getItem').mockReturnValue('7');
  const onRecoverableError = vi.fn();
  let root;
  act(() => void (root = hydrateRoot(container, page(), { onRecoverableError })));
  expect(onRecoverableError).not.toHaveBeenCalled();
  expect(
    [...container.querySelectorAll('[data-part=best]')].map((best) => best.textContent),
  ).toEqual(['7', '7']);
  expect(food()).not.toBe(served);
  act(() => root.unmount());
});

it('draws nothing at random on the server', () => {
  const random = vi.spyOn(Math, 'random');
  expect(renderToString(<SnakeGame />)).toContain('data-part="board"');
  expect(random).not.toHaveBeenCalled();
});

it('sends no style attribute under a policy, and no style element when told not to', () => {
  const withNonce = renderToString(<SnakeGame nonce="abc" theme={lcd} />);
  expect(withNonce).toContain('<style nonce="abc">');
  expect(withNonce).not.toContain(' style="');
  expect(renderToString(<SnakeGame injectStyles={false} theme={lcd} />)).not.toMatch(
    /<style| style="/,
  );
});

it('lets no theme break out of the style element', () => {
  expect(
    renderToString(<SnakeGame theme={{ css: '</style><script>', accent: '"><script>' }} />),
  ).not.toContain('<script');
});
