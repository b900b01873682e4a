import { screen } from '@testing-library/react';
import { arcade, bricks, glyphs, terminal } from 'react-snake-kit';
import { verifyReplay } from 'react-snake-kit/engine';
import { defineMode, rival, twoPlayers } from 'react-snake-kit/modes';
import { describe, expect, it, vi } from 'vitest';
import {
  connect,
  hold,
  LEAD_IN,
  newPad,
  part,
  press,
  renderGame,
  said,
  status,
  wait,
} from './player';

/** Both face right, the first near the top with a food ahead of it. */
const position = {
  snake: [{ x: 2, y: 2 }],
  direction: 'right',
  others: [{ snake: [{ x: 2, y: 14 }], direction: 'right' }],
  food: [{ x: 3, y: 2 }],
};
const headings = (game) => [game.direction, game.others[0].direction];

describe('two players', () => {
  const modes = [twoPlayers()];

  it.each([undefined, terminal, bricks, glyphs, arcade])(
    'have the arrows and WASD (%#)',
    (preset) => {
      const { game, dispatch } = renderGame({ preset, modes, position });
      dispatch('start');
      press('ArrowDown');
      press('w');
      dispatch('tick');
      expect(headings(game())).toEqual(['down', 'up']);
      expect(part('instructions')).toHaveTextContent(/Player 1↑ ← ↓ →Player 2W A S D/);
    },
  );

  it('have a gamepad each', () => {
    const pads = [null, newPad(), null, newPad()];
    connect(() => pads);
    const { game } = renderGame({ modes, position });
    hold(pads[3], 12);
    hold(pads[1], 13);
    wait(LEAD_IN);
    expect(headings(game())).toEqual(['down', 'up']);
  });

  it.each([
    ['start', ['ArrowDown', 'w']],
    ['resume', [' ', 'p', 'w', 'ArrowDown']],
  ])('always get a whole lead-in at a %s', (_, keys) => {
    const { game } = renderGame({ modes, position });
    keys.forEach((key) => press(key));
    wait(LEAD_IN - 1);
    expect(game()).toMatchObject({ status: 'running', ticks: 0 });
    wait(1);
    expect(headings(game())).toEqual(['down', 'up']);
  });

  it('are told who won and why, and the tally of rounds', () => {
    const onGameOver = vi.fn();
    renderGame({ modes, position }, { onGameOver });
    const playRound = (...keys) => {
      [' ', ...keys].forEach((key) => press(key));
      wait(9000);
      return part('card').textContent;
    };
    expect(playRound('ArrowUp')).toMatch(/^Player 2 wins!Player 1: Hit a wall.*Rounds: 0 – 1/);
    expect(playRound('s')).toMatch(/^Player 1 wins!Player 2: Hit a wall.*Rounds: 1 – 1/);
    expect(playRound()).toMatch(/^It’s a draw.*Rounds: 1 – 1/);
    expect(said()).toMatch(/^It’s a draw, Player 1: Hit a wall, Player 2: Hit a wall/);
    const results = onGameOver.mock.calls.map(([result]) => result);
    expect(results.map(({ winner }) => winner)).toEqual([1, 0, null]);
    expect(results.map(({ replay }) => verifyReplay(replay, { modes, position }).winner)).toEqual([
      1,
      0,
      null,
    ]);
  });

  it('set no best score, and have no pad', () => {
    const { store, game } = renderGame({ modes, rules: { foodCount: 1000 } });
    press(' ');
    wait(9000);
    expect(game().score).toBeGreaterThan(0);
    expect([store.getState().best, localStorage.length, part('best'), part('pad')]).toEqual([
      0,
      0,
      null,
      null,
    ]);
    expect(screen.queryByText('New record!')).toBeNull();
  });
});

describe('the rival', () => {
  const modes = [rival()];

  it('leaves all the keys to the player, who needs no lead-in after a direction', () => {
    const { game } = renderGame({ modes, position });
    press('s');
    wait(150);
    expect(game()).toMatchObject({ direction: 'down', ticks: 1 });
  });

  it('holds nobody up when it crashes and comes back', () => {
    const trap = defineMode({
      id: 'trap',
      afterTick: (round) => round.game.ticks === 2 && round.crash('wall', 1),
    });
    const { game } = renderGame({ modes: [...modes, trap()], position });
    press('d');
    wait(300);
    expect(said()).toContain('The rival crashed');
    wait(150);
    expect(game().ticks).toBe(3);
  });

  it("has a score of its own, and only the player's meals and score count", () => {
    const onEat = vi.fn();
    const { game } = renderGame({ modes, rules: { foodCount: 1000 } }, { onEat });
    press(' ');
    wait(9000);
    const { score, others } = game();
    expect([status(), others[0].score > 0]).toEqual(['over', true]);
    expect(part('panel')).toHaveTextContent(`You${score}Rival${others[0].score}Best${score}`);
    expect([onEat.mock.calls.length, Object.values(localStorage)]).toEqual([score, [`${score}`]]);
  });
});
