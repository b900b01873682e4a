import fc from 'fast-check';
import { verifyReplay } from 'react-snake-kit/engine';
import { defineMode, rival, twoPlayers } from 'react-snake-kit/modes';
import { describe, expect, it, vi } from 'vitest';
import { fingerprint } from '../../src/engine/random';
import { layBoard } from '../../src/engine/rules/maze';
import { anyActions, anyRules, anySeed, seeded } from '../support/arbitraries';
import { toAction } from '../support/boards';
import { startRound, TICK } from './rounds';

vi.mock('../../src/engine/rules/maze', { spy: true });

const replayOf = (options, words = 'tick') =>
  startRound(options)
    .act(...words.split(' ').map(toAction))
    .replay();

/** A replay with other inputs or another header, and a right checksum. */
function edited(replay, { inputs, editHeader }) {
  const parts = replay.split('.').slice(0, 3);
  const header = JSON.parse(Buffer.from(parts[1], 'base64url'));
  editHeader?.(header);
  parts[1] = Buffer.from(JSON.stringify(header, null, 1)).toString('base64url');
  parts[2] = inputs ?? parts[2];
  return `${parts.join('.')}.${fingerprint(parts.join('.'))}`;
}

const speeds = [300, 200, 100].map((tickMs, row) => ({ tickMs, foodValue: row + 1 }));

describe('expected', () => {
  const replay = replayOf({ seed: 5 });

  it.each([
    20270102,
    0,
    '',
    'terminal',
    null,
    false,
    true,
    NaN,
    [[]],
    () => ({}),
    Promise.resolve({}),
    new Date(0),
    new Map(),
  ])('is refused if it is %o', (expected) => {
    expect(verifyReplay(replay, expected).reason).toMatch(/^expected must be a game's options/);
  });

  it.each([
    [{ seed: Promise.resolve(5) }, /seed .* got a Promise/],
    [{ seed: null }, /seed .* got null/],
    [{ seed: '5' }, /seed .* got "5"/],
    [{ rules: Promise.resolve({}) }, /rules must be an object; got a Promise/],
    [{ position: Promise.resolve({}) }, /position must be an object/],
    [{ preset: 'terminal' }, /preset must be an imported preset/],
    [{ modes: [rival] }, /a mode that was called/],
    [{ width: 20 }, /got "width"/],
  ])('names the fault in %o', (expected, reason) => {
    expect(verifyReplay(replay, expected).reason).toMatch(reason);
  });

  it('takes null and false for the default rules, modes and preset', () => {
    expect(verifyReplay(replay, { rules: null, modes: false, preset: null }).ok).toBe(true);
  });

  it("takes a preset with the game's own rules over it", () => {
    const preset = { rules: { width: 27, tickMs: 200, speeds }, layout: 'side' };
    const offTable = replayOf({ rules: { width: 27, tickMs: 120 } });
    expect(verifyReplay(offTable, { preset, rules: { tickMs: 120 } }).ok).toBe(true);
    expect(verifyReplay(offTable, { preset }).reason).toMatch(/expected rules/);
    const onTable = replayOf({ rules: { ...preset.rules, tickMs: 100 } });
    expect(verifyReplay(onTable, { preset, rules: { tickMs: 100 } }).ok).toBe(true);
  });

  it('takes a maze as the game was given it', () => {
    const rules = { maze: '########\n#  #   #\n# S    #\n########' };
    expect(verifyReplay(replayOf({ rules }), { rules }).ok).toBe(true);
  });

  it('needs the same modes, options and order', () => {
    const plain = defineMode({ id: 'plain' })();
    const modes = [rival(), plain];
    const text = replayOf({ modes });
    expect(verifyReplay(text, { modes }).ok).toBe(true);
    expect(verifyReplay(text).reason).toMatch(/needs the mode "rival"/);
    for (const others of [
      [plain, rival()],
      [rival({ skill: 'hard' }), plain],
    ]) {
      expect(verifyReplay(text, { modes: others }).reason).toMatch(/expected modes/);
    }
    expect(verifyReplay(replay, { modes }).reason).toMatch(/expected modes/);
  });
});

describe('refuses before a board is built', () => {
  const rules = { width: 200, height: 200, foodCount: 1000 };
  const large = replayOf({ rules, seed: 1 });
  const marked = (header) => void (header[0][6] = ['S...', '....', '....', '....']);

  it.each([
    ['other rules', large, {}, /expected rules/],
    ['another seed', large, { rules, seed: 2 }, /expected seed/],
    ['other modes', large, { rules, modes: [rival()] }, /expected modes/],
    ['an unknown input', edited(large, { inputs: '5_' }), undefined, /unknown input/],
    ['too many steps', edited(large, { inputs: '4'.repeat(80_000) }), undefined, /longer than/],
    ['a start mark', edited(large, { editHeader: marked }), {}, /marks other than/],
  ])('%s', (_, text, expected, reason) => {
    layBoard.mockClear();
    expect(verifyReplay(text, expected).reason).toMatch(reason);
    expect(layBoard).not.toHaveBeenCalled();
    // The spy does see a board that is built.
    verifyReplay(replayOf({}));
    expect(layBoard).toHaveBeenCalled();
  });
});

it('holds version 2 to 100,000 steps, and a second player to games that have one', () => {
  const modes = [rival()];
  const verify = (inputs) => verifyReplay(edited(replayOf({ modes }), { inputs }), { modes });
  expect(verify('4'.repeat(7143)).reason).toMatch(/longer than 100000 steps/);
  expect(verify('9B8').reason).toMatch(/unknown input/);
});

describe('the canonical text', () => {
  const canonical = (text, options) => verifyReplay(text, options).replay;

  it.each([
    ['a turn that comes early', {}, 'up tick left tick', 'up left tick tick'],
    ['a turn that is never taken', {}, 'up tick', 'up tick left'],
    ['speeds that undo each other', { speeds, tickMs: 200 }, 'tick', 'faster slower tick'],
    ['another way to a speed', { speeds, tickMs: 150 }, 'faster tick', 'slower faster tick'],
    ['a speed that is never used', { speeds }, 'tick', 'tick faster'],
    ['a turn and a speed in either order', { speeds }, 'faster up tick', 'up faster tick'],
    [
      'a turn that a wall holds',
      { peaceful: true, width: 4, height: 4 },
      'up tick tick right tick tick',
      'up tick tick right tick up tick',
    ],
  ])('is the same for %s', (_, rules, words, otherWords) => {
    const [text, other] = [replayOf({ rules }, words), replayOf({ rules }, otherWords)];
    expect(other).not.toBe(text);
    expect(canonical(other)).toBe(text);
  });

  it('is the same whatever changes nothing in the text', () => {
    const text = replayOf({}, 'tick tick up tick');
    expect(text.split('.')[2]).toBe('L58');
    for (const inputs of ['L58', 'AL58', 'CL58', '55D58', '5H58', '6L578', 'LDB58']) {
      expect(canonical(` ${edited(text, { inputs })}\n`)).toBe(text);
    }
    const extra = (header) => void header.push('more');
    expect(canonical(edited(text, { editHeader: extra }))).toBe(text);
  });

  it('is the same whichever player pressed first', () => {
    const options = { modes: [twoPlayers()] };
    const turns = [0, 1].map((player) => ({ type: 'turn', direction: 'left', player }));
    const text = startRound(options).act(turns[0], turns[1], TICK).replay();
    const other = startRound(options).act(turns[1], turns[0], TICK).replay();
    expect(other).not.toBe(text);
    expect(canonical(other, options)).toBe(text);
  });

  it('differs for another round', () => {
    expect(canonical(replayOf({}, 'up tick'))).not.toBe(canonical(replayOf({}, 'down tick')));
  });

  it('has the verdict of the text that it stands for, under any rules', () => {
    fc.assert(
      fc.property(anyRules, anySeed, anyActions, (rules, seed, actions) => {
        const verdict = verifyReplay(
          startRound({ rules, seed })
            .act(...actions)
            .replay(),
        );
        expect(verdict.ok).toBe(true);
        expect(verifyReplay(verdict.replay)).toEqual(verdict);
      }),
      seeded(300),
    );
  });
});
