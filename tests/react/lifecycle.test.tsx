import { act, render, renderHook, screen } from '@testing-library/react';
import { Activity, StrictMode, useEffect } from 'react';
import { createGameStore, SnakeGame, useGameLoop, useSnakeGame } from 'react-snake-kit';
import { describe, expect, it, vi } from 'vitest';
import { feast } from '../support/boards';
import {
  board,
  click,
  focus,
  LEAD_IN,
  part,
  press,
  renderGame,
  setHidden,
  status,
  wait,
} from './player';

describe('pausing by itself', () => {
  it.each([true, false])(
    'in a hidden tab (autoPause %s), then waits, and resumes after a lead-in',
    (autoPause) => {
      const { game } = renderGame({}, { autoPause });
      press('d');
      wait(290);
      setHidden(true);
      wait(9000);
      setHidden(false);
      wait(9000);
      expect(game()).toMatchObject({ status: 'paused', steps: 1 });
      press(' ');
      wait(LEAD_IN - 1);
      expect(game().steps).toBe(1);
      wait(1);
      expect(game().steps).toBe(2);
    },
  );

  it('reports a start in a hidden tab, then its pause', () => {
    const seen = [];
    const { dispatch } = renderGame({}, { onStatusChange: ({ status }) => seen.push(status) });
    setHidden(true);
    dispatch('start');
    expect(seen).toEqual(['running', 'paused']);
  });

  it.each([
    [true, 'paused'],
    [false, 'running'],
  ])('when focus leaves the root (autoPause %s)', (autoPause, expected) => {
    render(
      <>
        <input />
        <SnakeGame autoFocus autoPause={autoPause} />
      </>,
    );
    press('Enter');
    focus(screen.getByRole('button', { name: 'Pause' }));
    expect(status()).toBe('running');
    focus(screen.getByRole('textbox'));
    expect(status()).toBe(expected);
  });

  it('not when it never had focus', () => {
    const { game, dispatch } = renderGame({}, { autoFocus: false });
    dispatch('start');
    wait(450);
    expect([game().steps, document.activeElement]).toEqual([3, document.body]);
  });

  it('when an <Activity> hides it', () => {
    const element = (mode) => (
      <StrictMode>
        <Activity mode={mode}>
          <SnakeGame position={feast(1)} />
        </Activity>
      </StrictMode>
    );
    const { rerender } = render(element('visible'));
    click('Start');
    wait(LEAD_IN);
    rerender(element('hidden'));
    rerender(element('visible'));
    wait(1000);
    expect([status(), part('score').textContent, vi.getTimerCount()]).toEqual(['paused', '1', 0]);
  });
});

it('holds while `paused`, then waits for the player', () => {
  const { dispatch, setProps, unmount, game } = renderGame();
  press('Enter');
  setProps({ paused: true });
  press(' ');
  click('Resume');
  dispatch('resume');
  expect(status()).toBe('paused');
  setProps({ paused: false });
  expect(status()).toBe('paused');
  press(' ');
  expect(status()).toBe('running');
  setProps({ paused: true });
  unmount();
  dispatch('resume');
  expect(game().status).toBe('running');
});

describe('the timer', () => {
  it('is one, at one speed, through StrictMode, restarts and renders every 10 ms', () => {
    const [onStart, onEat] = [vi.fn(), vi.fn()];
    const element = () => (
      <StrictMode>
        <SnakeGame
          keyboard="page"
          rules={{ width: 30 }}
          position={feast(20)}
          storage={{ getItem: () => null, setItem() {} }}
          onStart={() => onStart()}
          onEat={() => onEat()}
        />
      </StrictMode>
    );
    const { rerender } = render(element());
    for (let i = 0; i < 5; i++) {
      press('r');
      press('d');
    }
    for (let time = 0; time < 1500; time += 10) {
      rerender(element());
      wait(10);
    }
    expect([onStart.mock.calls.length, onEat.mock.calls.length, vi.getTimerCount()]).toEqual([
      5, 10, 1,
    ]);
  });

  it('is shared by all callers of useGameLoop', () => {
    const store = createGameStore();
    const callers = [1, 2].map(() => renderHook(() => useGameLoop(store)));
    store.getState().dispatch({ type: 'start' });
    wait(300);
    callers[0].unmount();
    wait(300);
    callers[1].unmount();
    expect([store.getState().game.steps, vi.getTimerCount()]).toEqual([4, 0]);
  });

  it('runs only while the game does, and never with clock="manual"', () => {
    const { dispatch, setProps, unmount } = renderGame({}, { autoFocus: false });
    const timersAfter = (type) => (dispatch(type), vi.getTimerCount());
    expect(['start', 'pause', 'resume', 'quit', 'restart', 'start'].map(timersAfter)).toEqual([
      1, 0, 1, 0, 0, 1,
    ]);
    setProps({ clock: 'manual' });
    expect(vi.getTimerCount()).toBe(0);
    setProps({ clock: 'interval' });
    unmount();
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe("a host's callback", () => {
  const lastMeal = { rules: { maze: ['....', '####', '####', '####'] }, position: feast(1, 3) };

  it('may throw: the error surfaces, and the store, the page and other callbacks go on', () => {
    const onGameOver = vi.fn();
    const { dispatch, store } = renderGame(lastMeal, {
      onGameOver,
      onEat: () => {
        throw new Error('host');
      },
    });
    dispatch('start');
    act(() => expect(() => store.getState().dispatch({ type: 'tick' })).toThrow('host'));
    expect([status(), onGameOver.mock.calls.length]).toEqual(['won', 1]);
    click('Play again');
    expect(status()).toBe('running');
  });

  it('may restart the game', () => {
    const seen = [];
    const { store, dispatch } = renderGame(lastMeal, {
      onEat: () => store.getState().send('playAgain'),
      onStatusChange: ({ status }) => seen.push(status),
      onGameOver: ({ score }) => seen.push(score),
    });
    dispatch('start');
    dispatch('tick');
    expect(seen).toEqual(['running', 'won', 1, 'ready', 'running']);
  });

  it('may unmount the game', () => {
    const { unmount, game } = renderGame({ position: feast(3) }, { onEat: () => unmount() });
    press('d');
    wait(150);
    wait(1000);
    expect([game().score, vi.getTimerCount()]).toEqual([1, 0]);
  });

  it("hears of a start from a child's first effect", () => {
    const onStart = vi.fn();
    function Starter() {
      const dispatch = useSnakeGame((state) => state.dispatch);
      useEffect(() => dispatch({ type: 'start' }), [dispatch]);
      return null;
    }
    render(
      <StrictMode>
        <SnakeGame onStart={onStart}>
          <Starter />
        </SnakeGame>
      </StrictMode>,
    );
    expect([status(), onStart.mock.calls.length]).toEqual(['running', 1]);
    expect(board()).not.toHaveFocus();
  });
});
