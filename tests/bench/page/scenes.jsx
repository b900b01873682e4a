import { SnakeGame as CanvasPeer } from 'react-game-snake';
import { Snake as DomPeer } from 'react-snake-lib';
import { createAutopilot, mazes } from '../../../dist/engine/index.js';
import * as kit from '../../../dist/index.js';
import { longSnake, routes } from '../layouts.js';
import { modesFrom } from '../modes.js';

const TICK_MS = 50;
const BOARD_PIXELS = 600;

const placeOf = (selector, within = document) =>
  JSON.stringify(within.querySelector(selector).getBoundingClientRect());

/** Our game, steered by `bot` as a player would: one turn between two ticks. */
const ours = (options, bot, props) => () => {
  const store = kit.createGameStore({
    seed: 1,
    ...options,
    rules: { tickMs: TICK_MS, ...options.rules },
  });
  const { dispatch } = store.getState();
  let steered = -1;
  const steer = ({ game, isLeadingIn }) => {
    if (bot && game.cause !== 'quit' && ['over', 'won'].includes(game.status)) {
      queueMicrotask(() => ['restart', 'start'].forEach((type) => dispatch({ type })));
    }
    if (!bot || game.steps === steered || game.status !== 'running') return;
    steered = game.steps;
    const direction = bot(game);
    if (direction === game.direction && !isLeadingIn) return;
    queueMicrotask(() => dispatch({ type: 'turn', direction }));
  };
  return {
    element: (
      <kit.SnakeGame store={store} style={{ '--snake-size': `${BOARD_PIXELS}px` }} {...props} />
    ),
    store,
    stopBot: () => void (bot = null),
    start() {
      store.subscribe(steer);
      dispatch({ type: 'start' });
    },
    picture: () => placeOf('[data-part=head]'),
  };
};

/** Each scene takes settings, prepares its input, and returns what makes the game. */
export const scenes = {
  limit: () => () => ({
    element: (
      <div style={{ width: BOARD_PIXELS, height: BOARD_PIXELS, background: '#eee' }}>
        <div id="piece" style={{ width: 30, height: 30, background: 'green' }} />
      </div>
    ),
    start() {
      const piece = document.getElementById('piece');
      let step = 0;
      setInterval(() => (piece.style.transform = `translateX(${(step++ % 20) * 30}px)`), TICK_MS);
    },
    picture: () => placeOf('#piece'),
  }),

  domPeer:
    ({ side }) =>
    () => ({
      element: (
        <DomPeer
          size={side}
          snakeSpeed={TICK_MS}
          noWall
          width="600px"
          height="600px"
          startGameText="Start"
        />
      ),
      needsClickAndKey: true,
      picture: () => document.querySelector('.snakeBoard').innerHTML,
    }),

  canvasPeer: ({ side, length }) => {
    const route = routes.rows(side);
    let step = 0;
    const ignore = () => {};
    // It has no way to be steered from code, so each loop lays the snake one cell further on.
    const lay = (context) => {
      const start = step++ % (route.length - length);
      context.updateSnake({ parts: route.slice(start, start + length).reverse() });
      context.food = { x: 0, y: side - 1 };
    };
    return () => ({
      element: (
        <CanvasPeer
          colors={{ field: '#eee', food: 'red', snake: 'green' }}
          countOfHorizontalFields={side}
          countOfVerticalFields={side}
          fieldSize={BOARD_PIXELS / side}
          loopTime={TICK_MS}
          pauseAllowed={false}
          restartAllowed={false}
          onLoopStart={lay}
          onLoose={ignore}
        />
      ),
      picture: () => document.querySelector('canvas').toDataURL(),
    });
  },

  straight: ({ smooth }) => {
    const snake = [10, 9, 8].map((x) => ({ x, y: 10 }));
    return ours(
      { rules: { edges: 'wrap' }, position: { snake, direction: 'right', food: [] } },
      null,
      { smooth },
    );
  },

  long: ({ layout, side, length, smooth, hasPictures }) => {
    const { options, bot } = longSnake(layout, side, length);
    const pictures = hasPictures && { head: '🐲', body: ({ index }) => (index % 2 ? '🍕' : '🍔') };
    return ours(options, bot, { smooth, pictures });
  },

  play: ({ preset, rules, maze, modes, theme, smooth }) => {
    const options = {
      preset: kit[preset],
      rules: { ...rules, maze: mazes[maze] },
      modes: modesFrom(modes),
    };
    return ours(options, createAutopilot(), { theme: kit[theme] ?? theme, smooth });
  },

  twoPlayers: ({ smooth }) =>
    ours({ rules: { edges: 'wrap' }, modes: modesFrom('twoPlayers') }, null, { smooth }),

  backdrop: () => () => ({
    element: (
      <div style={{ height: BOARD_PIXELS }}>
        <kit.SnakeBackdrop rules={{ tickMs: TICK_MS }} />
      </div>
    ),
    picture: () => placeOf('[data-part=head]'),
  }),

  /** The autopilot plays, in the script tag's element or in the component. */
  demo:
    ({ isElement }) =>
    () => ({
      element: isElement ? (
        <snake-game rules={`{"tickMs":${TICK_MS}}`} seed="1" autopilot="" />
      ) : (
        <kit.SnakeGame rules={{ tickMs: TICK_MS }} seed={1} autopilot={createAutopilot} />
      ),
      picture: () => placeOf('[data-part=head]', document.querySelector('snake-game')?.shadowRoot),
    }),
};
