import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { createGame, gameReducer } from '../../dist/engine/index.js';
import { SnakeGame, terminal } from '../../dist/index.js';
import { longSnake } from './layouts.js';
import { against, printTable, round, timeMs } from './report.js';

const TICK = { type: 'tick' };
const started = (options) => gameReducer(createGame(options), { type: 'start' });

/** Nanoseconds a tick, heading down from a snake that is folded up in the top rows. */
function tickNs(side, length) {
  const { position } = longSnake('rows', side, length).options;
  const start = started({ rules: { width: side, height: side }, position });
  const turnDown = gameReducer(start, { type: 'turn', direction: 'down' });
  const stretch = side / 2 - 2;
  const ticks = 500_000;
  const milliseconds = timeMs(() => {
    for (let done = 0; done < ticks; done += stretch) {
      let game = turnDown;
      for (let i = 0; i < stretch; i++) game = gameReducer(game, TICK);
      if (game.steps !== stretch) throw new Error('The snake did not move');
    }
  });
  return (milliseconds * 1e6) / ticks;
}

export function reducer() {
  const [small, short, long] = [tickNs(20, 3), tickNs(200, 3), tickNs(200, 20_000)];
  printTable('gameReducer', {
    '20 × 20: ns a tick': against(small, 500),
    '200 × 200, length 3: ns a tick': { measured: round(short) },
    '200 × 200, length 20,000 / length 3': against(long / short, 1.5),
  });
}

export function server() {
  const render = (props) => ({
    ms: round(timeMs(() => renderToString(createElement(SnakeGame, props)), 21)),
  });
  printTable('renderToString', {
    default: render({}),
    terminal: render({ preset: terminal }),
    '200 × 200, length 20,000': render(longSnake('staircase', 200, 20_000).options),
  });
}
