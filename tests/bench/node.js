import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import {
  createAutopilot,
  createGame,
  createGameReducer,
  gameReducer,
} from '../../dist/engine/index.js';
import { SnakeGame, terminal } from '../../dist/index.js';
import { longSnake } from './layouts.js';
import { MODE_NAMES, modesFrom } from './modes.js';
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

/** Plays and records rounds with the autopilot, so that only the reducer is timed afterwards. */
function recordActions(modes, ticks) {
  const reduce = createGameReducer(modes);
  const first = reduce(createGame({ modes, seed: Date.now() }), { type: 'start' });
  const bot = createAutopilot();
  const actions = [];
  let game = first;
  while (game.status === 'running' && game.ticks < ticks) {
    const direction = bot(game);
    const next = direction === game.direction ? [TICK] : [{ type: 'turn', direction }, TICK];
    game = next.reduce(reduce, game);
    actions.push(...next);
  }
  return { ticks: game.ticks, replay: () => actions.reduce(reduce, first) };
}

export function reducerWithModes() {
  const rows = ['', ...MODE_NAMES].map((name) => {
    const { ticks, replay } = recordActions(modesFrom(name), 1000);
    const repeats = Math.ceil(50_000 / ticks);
    const milliseconds = timeMs(() => Array.from({ length: repeats }, replay));
    return [
      name || 'no mode',
      against((milliseconds * 1e6) / (ticks * repeats), name ? 2000 : 500),
    ];
  });
  printTable('The reducer on 20 × 20, with turns and meals: ns a tick', Object.fromEntries(rows));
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
