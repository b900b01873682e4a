// A moment is a round played by script up to some point, and then held there.
import { cloneElement, useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import {
  createGameStore,
  useGameLoop,
  type Direction,
  type GameStore,
  type GameStoreOptions,
  type GameStoreState,
} from 'react-snake-kit';
import { call, spell, type Writer } from '../code/spelling';

/** One statement of a script: what it does, and how it is written. */
export interface Step {
  run: (commands: GameStoreState, store: GameStore) => void;
  write: (writer: Writer) => string;
}

export interface Moment {
  options: GameStoreOptions;
  steps: Step[];
  /** A last step that needs the real clock, which runs only once the game has mounted. */
  onceMounted?: Step;
}

export const act = (type: 'start' | 'pause' | 'quit' | 'tick'): Step => ({
  run: ({ dispatch }) => dispatch({ type }),
  write: () => `dispatch({ type: '${type}' });`,
});

export const pressStart: Step = {
  run: ({ send }) => send('start'),
  write: () => `store.getInitialState().send('start');`,
};

export const bestOf = (best: number): Step => ({
  run: (_, store) => store.setState({ best }),
  write: () => `store.setState({ best: ${best} });`,
});

export const go = (direction: Direction, cells: number): Step => ({
  run({ dispatch }) {
    dispatch({ type: 'turn', direction });
    for (let moved = 0; moved < cells; moved++) dispatch({ type: 'tick' });
  },
  write({ declare, need }) {
    need('type Direction', 'react-snake-kit');
    declare(`function go(direction: Direction, cells: number) {
      dispatch({ type: 'turn', direction });
      for (let moved = 0; moved < cells; moved++) dispatch({ type: 'tick' });
    }`);
    return `go('${direction}', ${cells});`;
  },
});

/** Every key, click, swipe and tick goes through these two. */
const hold: Step = {
  run: (_, store) => store.setState({ dispatch: () => {}, send: () => false }),
  write: () => `
    // Holds this moment. Leave it out to play on.
    store.setState({ dispatch: () => {}, send: () => false });`,
};

const run = ({ run }: Step, store: GameStore): void => run(store.getInitialState(), store);

/** It stands before the game, which therefore mounts on the finished moment and does not scroll to it. */
function WithClock({ step, store }: { step: Step; store: GameStore }): ReactNode {
  useGameLoop(store);
  useEffect(() => void run(step, store), [step, store]);
  return null;
}

type Game = ReactElement<{ store?: GameStore; storage?: false }>;

function Held({ moment, children }: { moment: Moment; children: Game }): ReactNode {
  const store = useMemo(() => {
    const made = createGameStore(moment.options);
    for (const step of [...moment.steps, hold]) run(step, made);
    return made;
  }, [moment]);
  return (
    <>
      {moment.onceMounted && <WithClock step={moment.onceMounted} store={store} />}
      {cloneElement(children, { store, storage: false })}
    </>
  );
}

/** A `<SnakeGame>` or `<SnakeProvider>` at a moment that no input can spoil. */
export const held = (moment: Moment, game: Game): ReactElement =>
  spell(<Held moment={moment}>{game}</Held>, (writer) => {
    const { options, steps, onceMounted } = moment;
    const { declare, need, prepare, print } = writer;
    const commands = steps.length ? 'const { dispatch } = store.getState();' : '';
    const store = call(createGameStore, options);
    declare(`const store = ${print(store)};\n${commands}`);
    declare([...steps, hold].map((step) => step.write(writer)).join('\n'));
    if (onceMounted) {
      prepare(`${need('useEffect', 'react')}(() => {${onceMounted.write(writer)}}, []);`);
    }
    return print(cloneElement(game, { store: spell(store, () => 'store'), storage: false }));
  });
