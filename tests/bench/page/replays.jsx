import { flushSync } from 'react-dom';
import { createAutopilot } from '../../../dist/engine/index.js';
import { createGameStore, SnakeProvider, SnakeReplay } from '../../../dist/index.js';
import { directionOf, routes } from '../layouts.js';
import { SLOW_GAME } from '../modes.js';

const largest = { width: 200, height: 200 };

const rounds = {
  ordinary: (seed) => ({
    options: { seed },
    bot: createAutopilot(),
    until: ({ score }) => score === 100,
  }),
  longest: () => ({
    options: {
      rules: { ...largest, edges: 'wrap' },
      position: { snake: [{ x: 0, y: 0 }], direction: 'down', food: [] },
    },
    bot: ({ steps }) => (steps % 4 ? 'down' : 'right'),
    until: ({ steps }) => steps === 1_000_000,
  }),
  withModes: () => ({
    options: SLOW_GAME,
    bot: ({ ticks }) => ['up', 'right', 'down', 'right'][Math.floor(ticks / 37) % 4],
    until: ({ ticks }) => ticks === 100_000,
  }),
  hungriest() {
    const route = routes.rows(200);
    return {
      options: {
        rules: largest,
        position: { snake: [route[0]], direction: 'right', food: route.slice(1).reverse() },
      },
      bot: ({ steps }) => directionOf(route[steps], route[steps + 1]),
      until: () => false,
    };
  },
};

export function recordRound(root, name, seed) {
  const { options, bot, until } = rounds[name](seed);
  const store = createGameStore(options);
  const { dispatch } = store.getState();
  dispatch({ type: 'start' });
  let replay;
  flushSync(() =>
    root.render(
      <SnakeProvider
        store={store}
        clock="manual"
        onGameOver={(result) => (replay = result.replay)}
      />,
    ),
  );
  for (let { game } = store.getState(); game.status === 'running'; { game } = store.getState()) {
    dispatch(until(game) ? { type: 'quit' } : { type: 'turn', direction: bot(game) });
    dispatch({ type: 'tick' });
  }
  return replay;
}

/** Milliseconds to open a replay, and for each of 21 jumps of its scrubber. */
export function scrub(root, replay) {
  const timed = (work) => {
    const start = performance.now();
    flushSync(work);
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  const openMs = timed(() => root.render(<SnakeReplay replay={replay} modes={SLOW_GAME.modes} />));
  const scrubber = document.querySelector('input[type=range]');
  const seeksMs = Array.from({ length: 21 }, (_, i) =>
    timed(() => {
      scrubber.valueAsNumber = Math.floor(scrubber.max * (((i + 1) * 0.618) % 1));
      scrubber.dispatchEvent(new Event('input', { bubbles: true }));
    }),
  );
  return { openMs, seeksMs };
}
