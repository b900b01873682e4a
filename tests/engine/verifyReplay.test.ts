import fc from 'fast-check';
import { verifyReplay } from 'react-snake-kit/engine';
import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../src/engine/random';
import { arcade } from '../../src/presets/presets';
import fixtures from '../fixtures/replays-v1.json';
import { seeded } from '../support/arbitraries';

const { replay } = fixtures.default;
const [, header, inputs] = replay.split('.');

/** A replay with a right checksum, so that what is behind the checksum gets tested. */
const signed = (header, inputs) => `1.${header}.${inputs}.${fingerprint(`1.${header}.${inputs}`)}`;
const editHeader = (edit) => {
  const value = JSON.parse(Buffer.from(header, 'base64url'));
  return Buffer.from(JSON.stringify(edit(value) ?? value)).toString('base64url');
};

// Every release must pass this with the file as it is.
it.each(Object.entries(fixtures))(
  'verifies the stored %s replay of version 1',
  (_, { replay, ...result }) => {
    expect(verifyReplay(replay)).toMatchObject({ ok: true, ...result });
  },
);

it('allows white space around the text', () => {
  expect(verifyReplay(`\uFEFF \t${replay}\r\n\r\n`)).toEqual(verifyReplay(replay));
});

it('holds a replay to what a leaderboard expects', () => {
  const { seed } = verifyReplay(replay);
  expect(verifyReplay(replay, { seed, rules: { width: 20 } }).ok).toBe(true);
  expect(verifyReplay(replay, { seed: seed + 1 }).reason).toMatch(/expected seed/);
  expect(verifyReplay(replay, { rules: arcade.rules }).reason).toMatch(/expected rules/);
  expect(verifyReplay(fixtures.arcade.replay, {}).reason).toMatch(/expected rules/);
  expect(verifyReplay(replay, { rules: { width: 1 } }).reason).toMatch(/rules.width/);
});

describe('refuses', () => {
  it.each([
    ['no text', undefined, /not a string/],
    ['other text', 'hello', /not a replay/],
    ['a later version', `3${replay.slice(1)}`, /unknown version 3/],
    ['more than 1 MB', replay + ' '.repeat(1e6), /1 MB/],
    ['more than a million steps', signed(header, '4'.repeat(71_429)), /longer than 1000000 steps/],
    ['an unfinished round', signed(header, inputs.slice(0, 20)), /stops before/],
    ['inputs after the end', signed(header, `${inputs}A`), /goes on after/],
    ['an unknown input', signed(header, '_'), /unknown input/],
    [
      'rules past their limits',
      signed(
        editHeader(([rules]) => void (rules[0] = 9999)),
        inputs,
      ),
      /rules.width/,
    ],
    [
      'missing rules',
      signed(
        editHeader(([rules]) => void rules.pop()),
        inputs,
      ),
      /number of rules/,
    ],
  ])('%s', (_, text, reason) => {
    expect(verifyReplay(text)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
  });

  it('every truncation, and every change of one character', () => {
    for (let i = 0; i < replay.length; i++) {
      expect(verifyReplay(replay.slice(0, i)).ok).toBe(false);
      expect(
        verifyReplay(replay.slice(0, i) + (replay[i] === 'A' ? 'B' : 'A') + replay.slice(i + 1)).ok,
      ).toBe(false);
    }
  });
});

it('gives a verdict, and never throws, for any header and inputs', () => {
  const anyHeader = fc.oneof(
    fc.string(),
    fc.jsonValue().map((value) => editHeader(() => value)),
    fc
      .tuple(fc.nat(15), fc.jsonValue())
      .map(([index, value]) => editHeader(([rules]) => void (rules[index] = value))),
    fc
      .tuple(fc.constantFrom(1, 2), fc.jsonValue())
      .map(([index, value]) => editHeader((all) => void (all[index] = value))),
    fc.constant(header),
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(anyHeader, fc.stringMatching(/^[\w-]{0,4}8?$/), (header, inputs) => {
      const verdict = verifyReplay(signed(header, inputs));
      outcomes.add(verdict.ok);
      expect(verdict.ok ? Number.isInteger(verdict.score) : verdict.reason.length > 0).toBe(true);
    }),
    seeded(4000),
  );
  expect(outcomes.size).toBe(2);
});
