// What the help and the live region say.
import { render } from '@testing-library/react';
import { en, SnakeGame, terminal, zhCN } from 'react-snake-kit';
import { mazes } from 'react-snake-kit/engine';
import { lives } from 'react-snake-kit/modes';
import { expect, it } from 'vitest';
import { BANQUET, part, press, renderGame, said, wait } from './player';

const help = () => part('instructions').textContent;

it.each([
  ['wrapHelp', { edges: 'wrap' }],
  ['endsOnSelf', { edges: 'wrap' }],
  ['bonusHelp', { bonus: { every: 2, ticks: 9, value: 5 } }],
  ['speedsHelp', terminal.rules],
  ['levelsHelp', { levels: { every: 2, tickFactor: 0.9, minTickMs: 50 } }],
  ['stepOnTurnHelp', { stepOnTurn: true }],
  ['solidTailHelp', { solidTail: true }],
  ['endsPeacefully', { peaceful: true }],
])('has the sentence %s only while its rule is in force', (name, rules) => {
  const { rerender } = render(<SnakeGame />);
  expect(help()).not.toContain(en[name]);
  rerender(<SnakeGame rules={rules} />);
  expect(help()).toContain(en[name]);
  rerender(<SnakeGame rules={rules} messages={zhCN} />);
  expect(help()).toContain(zhCN[name]);
});

it('promises a win by filling the board only where one can be had', () => {
  const promises = (props) => {
    const { unmount } = render(<SnakeGame {...props} />);
    const text = help();
    unmount();
    return text.includes(en.fillToWin);
  };
  expect(promises({})).toBe(true);
  expect(Object.values(mazes).filter((maze) => promises({ rules: { maze } }))).toEqual([]);
});

it("speaks the terminal's screens and its question", () => {
  renderGame({ preset: terminal });
  const trail = [said(), ...['Enter', 'Enter', 'Escape', 'n'].map((key) => (press(key), said()))];
  expect(trail).toEqual([
    'Welcome to Snake',
    expect.stringMatching(/^How to play: .*faster one earns more/),
    'Playing, Score: 0',
    'Game over, You quit, Score: 0, Play again? (Y/N)',
    'Welcome to Snake',
  ]);
});

/** As a browser's translator does, puts a <font> in place of each text. */
function translate() {
  const walker = document.createTreeWalker(part('game'), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => !parentElement.matches('style')))
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
}

it('shows on a translated page all that it shows on any other', () => {
  const play = (meddle) => {
    const element = (props) => (
      <SnakeGame
        autoFocus
        seed={1}
        storage={false}
        injectStyles={false}
        rules={BANQUET}
        {...props}
      />
    );
    const { rerender, unmount } = render(element());
    const shown = [
      () => press('d'),
      () => wait(300),
      () => press('p'),
      () => (press('d'), wait(3000)),
      () => rerender(element({ rules: { edges: 'wrap' } })),
      () => rerender(element({ modes: [lives()] })),
      () => (press('d'), wait(1200)),
      () => rerender(element({ preset: terminal, rules: null })),
      () => press('Enter'),
      () => rerender(element({ messages: zhCN })),
    ].map((step) => (meddle(), step(), part('game').textContent));
    unmount();
    return shown;
  };
  expect(play(translate)).toEqual(play(() => {}));
});
