import { createElement } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Drawer } from 'vaul';
import * as engine from '../../../dist/engine/index.js';
import * as kit from '../../../dist/index.js';
import * as modes from '../../../dist/modes/index.js';

let root;

/** Shows a game in `container`, around a store that tests can read as `game()`. */
function show(
  options = {},
  props = {},
  container = document.getElementById('root'),
  wrap = (element) => element,
) {
  const store = kit.createGameStore({ seed: 1, ...options, preset: kit[options.preset] });
  const element = createElement(kit.SnakeGame, {
    store,
    ...props,
    theme: kit[props.theme] ?? props.theme,
  });
  root?.unmount();
  root = createRoot(container);
  flushSync(() => root.render(wrap(element)));
  Object.assign(window, {
    store,
    game: () => store.getState().game,
    dispatch: store.getState().dispatch,
  });
}

Object.assign(window, {
  show,
  kit,
  engine,
  modes,
  createElement,
  createPortal,
  hydrateRoot,
  Drawer,
});
