import { act, fireEvent, render, screen } from '@testing-library/react';
import { Board, Settings, SnakeGame, SnakeProvider } from 'react-snake-kit';
import { foodKinds, inOrder, lives, portals, timeLimit } from 'react-snake-kit/modes';
import { describe, expect, it, vi } from 'vitest';
import {
  BANQUET,
  board,
  click,
  facingWall,
  memoryStorage,
  part,
  point,
  press,
  renderGame,
  status,
  wait,
} from './player';

const chosen = () =>
  screen
    .getAllByRole('button', { pressed: true })
    .filter(({ dataset }) => dataset.part === 'choice')
    .map(({ textContent }) => textContent);
const idsOf = (game) => game.modes.map(({ id }) => id);

function open(props, options, gameProps) {
  const view = renderGame(options, { children: <Settings {...props} />, ...gameProps });
  point('Settings');
  return view;
}

it('applies each choice at once before a round, and keeps the others', () => {
  const onRulesChange = vi.fn();
  const { game } = open({ onRulesChange });
  ['No walls', 'Fast', '10 × 10', '3'].forEach(point);
  const rules = { edges: 'wrap', tickMs: 90, width: 10, height: 10, foodCount: 3 };
  expect(game()).toMatchObject({ status: 'ready', rules });
  expect(onRulesChange).toHaveBeenLastCalledWith(expect.objectContaining(rules));
  point('Maze');
  expect(chosen()).toEqual(expect.arrayContaining(['Maze', 'Fast', '3']));
  expect(screen.getByRole('button', { name: '15 × 15' })).toHaveAttribute('aria-disabled', 'true');
});

it("marks no choice for the host's own rules, and outlasts its renders", () => {
  const element = (rules) => (
    <SnakeGame rules={{ ...BANQUET, ...rules }}>
      <Settings />
    </SnakeGame>
  );
  const { rerender } = render(element());
  click('Settings');
  expect(chosen()).toEqual(['Classic', 'Normal']);
  click('5');
  rerender(element());
  expect(chosen()).toEqual(['Classic', 'Normal', '5']);
  rerender(element({ tickMs: 90 }));
  click('No walls');
  expect(chosen()).toEqual(['No walls', 'Fast']);
});

it("drops the host's position, which need not fit the new board", () => {
  const { game } = open({}, { position: facingWall(0) });
  point('10 × 10');
  expect(game()).toMatchObject({ position: null, rules: { width: 10 } });
});

it('keeps the choices while the host has it unmounted', () => {
  const { setProps, game } = open();
  point('Fast');
  setProps({ children: null });
  setProps({});
  point('Settings');
  point('No walls');
  expect(game().rules).toMatchObject({ tickMs: 90, edges: 'wrap' });
});

describe('in a round', () => {
  function openInPlay() {
    const view = renderGame({}, { children: <Settings /> });
    press('d');
    wait(300);
    point('Settings');
    return view;
  }

  it('pauses, ends nothing, and leaves the keys to the game', () => {
    const { game } = openInPlay();
    expect(status()).toBe('paused');
    point('Peaceful');
    expect(screen.getByText('Your choice applies to the next round.')).toBeVisible();
    press('p');
    expect(game()).toMatchObject({ status: 'running', steps: 2, rules: { peaceful: false } });
    expect(screen.queryByRole('group', { name: 'Settings' })).toBeNull();
    press('r');
    expect(game().rules.peaceful).toBe(true);
  });

  it('starts the next round when asked', () => {
    const { game } = openInPlay();
    point('Fast');
    point('New round');
    expect(game()).toMatchObject({ status: 'running', steps: 0, tickMs: 90 });
    expect(board()).toHaveFocus();
  });

  it('has nothing waiting once a choice is taken back', () => {
    openInPlay();
    point('Fast');
    point('Normal');
    expect(screen.queryByText('New round')).toBeNull();
  });

  it.each([
    ['Done', () => point('Done')],
    ['Esc', () => press('Escape')],
    ['its button', () => point('Settings')],
  ])('resumes on Space after %s has closed it', (_, close) => {
    openInPlay();
    close();
    expect([screen.queryByText('Done'), status()]).toEqual([null, 'paused']);
    press(' ');
    expect(status()).toBe('running');
  });
});

describe('modes', () => {
  it("mixes those on offer, and can turn the host's own off", () => {
    const { game } = open({ modes: [lives(), portals()] }, { modes: [lives(), timeLimit()] });
    point('Portals');
    expect(idsOf(game())).toEqual(['lives', 'timeLimit', 'portals']);
    point('Lives');
    expect([idsOf(game()), part('lives')]).toEqual([['timeLimit', 'portals'], null]);
  });

  it('turns off a mode that does not mix with the new one', () => {
    const { game } = open({ modes: [foodKinds(), inOrder({ items: ['a', 'b'] })] });
    point('Food kinds');
    point('In order');
    expect(idsOf(game())).toEqual(['inOrder']);
  });

  it('says why a mode does not suit the rules, and changes nothing', () => {
    const { game } = open({ modes: [timeLimit()] }, { rules: { stepOnTurn: true } });
    point('Time limit');
    expect(screen.getByRole('alert')).toHaveTextContent(/timeLimit.*stepOnTurn/);
    expect(game().modes).toEqual([]);
  });
});

describe('a name', () => {
  it("keeps the choices in the game's storage, for that name only", () => {
    const storage = memoryStorage();
    const modes = [lives()];
    const { unmount } = open({ modes, name: 'mine' }, {}, { storage });
    point('Fast');
    point('Lives');
    unmount();
    expect([...storage.items]).toEqual([
      ['react-snake-kit:settings:1:mine', '{"rules":{"tickMs":90},"modes":{"lives":true}}'],
    ]);
    const reload = (props) => {
      const { game, unmount } = open(props, {}, { storage });
      unmount();
      return [game().tickMs, ...idsOf(game())];
    };
    expect(reload({ modes, name: 'mine' })).toEqual([90, 'lives']);
    expect(reload({ name: 'mine' })).toEqual([90]);
    expect(reload({ modes, name: 'other' })).toEqual([150]);
    expect(reload({ modes })).toEqual([150]);
  });

  it.each(['{', 'null', '7', '{"rules":{"width":1}}', '{"rules":{"jump":1},"modes":{}}'])(
    'ignores the stored text %s',
    (text) => {
      localStorage.setItem('react-snake-kit:settings:1:mine', text);
      const { game } = open({ name: 'mine', modes: [lives()] });
      point('Lives');
      expect([game().rules.width, idsOf(game())]).toEqual([20, ['lives']]);
    },
  );
});

it('has its button in its own place in a layout without <Controls>', () => {
  render(
    <SnakeProvider>
      <Board />
      <Settings />
    </SnakeProvider>,
  );
  act(() => part('settings').querySelector('button').click());
  expect(screen.getByRole('group', { name: 'Settings' })).toHaveFocus();
});

it('lets the arrows scroll a panel that has just been opened', () => {
  const { game } = renderGame({}, { children: <Settings /> });
  press('d');
  click('Settings');
  expect([press('ArrowDown'), game().status]).toEqual([false, 'paused']);
});

it.each([
  ['Esc', () => press('Escape')],
  ['a press elsewhere', () => fireEvent.pointerDown(document.body)],
])('closes the help on %s', (_, leave) => {
  renderGame();
  const help = document.querySelector('details');
  help.open = true;
  leave();
  expect(help.open).toBe(false);
});
