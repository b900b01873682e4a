import { describe, expect, it } from 'vitest';
import { stories, visitOnce } from './harness.js';

const FIRST = `/story/${stories[0].id}`;

/** For each control of the first story, in an order that stays valid: a value, and the code it adds. */
const CHANGES = {
  seed: [7, 'seed={7}'],
  width: [24, 'width: 24'],
  height: [22, 'height: 22'],
  edges: ['wrap', "edges: 'wrap'"],
  maze: ['pillars', 'maze: mazes.pillars'],
  tickMs: [200, 'tickMs: 200'],
  foodCount: [4, 'foodCount: 4'],
  foodValue: [5, 'foodValue: 5'],
  startLength: [6, 'startLength: 6'],
  startDirection: ['up', "startDirection: 'up'"],
  startArea: ['topLeft', 'startArea: {'],
  solidTail: [true, 'solidTail: true'],
  peaceful: [true, 'peaceful: true'],
  speeds: [true, 'speeds: terminal.rules.speeds'],
  levelEvery: [4, 'levels: { every: 4'],
  levelTickFactor: [0.8, 'tickFactor: 0.8'],
  levelMinTickMs: [70, 'minTickMs: 70'],
  bonusEvery: [2, 'bonus: { every: 2'],
  bonusTicks: [30, 'ticks: 30'],
  bonusValue: [9, 'value: 9'],
  modes: [['inOrder', 'timeLimit', 'goal', 'lives', 'portals', 'rival'], 'modes={[ inOrder(),'],
  items: ['ADA', "inOrder({ items: 'ADA' })"],
  seconds: [90, 'timeLimit({ seconds: 90 })'],
  score: [50, 'goal({ score: 50 })'],
  count: [5, 'lives({ count: 5 })'],
  pairs: [1, 'portals({ pairs: 1 })'],
  skill: ['hard', "rival({ skill: 'hard' })"],
  preset: ['arcade', 'preset={arcade}'],
  theme: ['neon', 'theme={neon}'],
  messages: ['zh-CN', 'messages={zhCN}'],
  pictures: ['bee', 'pictures/bee.svg'],
  food: ['pizza', 'food="🍕"'],
  smooth: [false, 'smooth={false}'],
  sound: ['files', 'sound={createSound({'],
  panel: [false, 'panel={null}'],
  instructions: [false, 'instructions={null}'],
  overlay: [false, 'overlay={null}'],
  settings: [false, '/> ); }'],
  paused: [true, ' paused '],
  keyboard: ['page', 'keyboard="page"'],
  keys: ['ijkl', "up: ['i']"],
  clock: ['manual', 'clock="manual"'],
  autoPause: [false, 'autoPause={false}'],
  autoFocus: [true, ' autoFocus '],
  autopilot: [true, 'autopilot={createAutopilot}'],
  storage: [false, 'storage={false}'],
  callbacks: [true, 'onEat={console.log}'],
};
/** It cannot be mixed with some of the modes above. */
const ON_ITS_OWN = { stepOnTurn: [true, 'stepOnTurn: true'] };

async function set(reader, name, value) {
  const row = reader.control(name);
  if (Array.isArray(value)) {
    for (const one of value) {
      // Storybook's list drops a click that comes before it has heard back about the last.
      const isInAddress = () => reader.page.url().includes(`:${one}`);
      const was = isInAddress();
      await row.getByLabel(one, { exact: true }).click();
      await expect.poll(isInAddress).toBe(!was);
    }
  } else if (typeof value === 'boolean') await row.locator('label').click();
  else if (await row.locator('select').count()) await row.locator('select').selectOption(value);
  else {
    if (await row.getByText('Set number').count()) await row.getByText('Set number').click();
    await row.locator('input, textarea').fill(String(value));
  }
}

async function open(place = FIRST) {
  const reader = await visitOnce(place);
  await reader.control('messages').waitFor();
  return reader;
}

const columnsOf = ({ part }) =>
  part('board').evaluate((board) => Number(getComputedStyle(board).getPropertyValue('--_columns')));

describe('the first story', () => {
  it('has no control that is left untried here', async () => {
    const { panel } = await open();
    const names = await panel
      .locator('tr:has([id^=control-], [id^=set-]) > td:first-child > span')
      .allTextContents();
    expect(names.sort()).toEqual(Object.keys({ ...CHANGES, ...ON_ITS_OWN }).sort());
  });

  it.each([CHANGES, ON_ITS_OWN])(
    'follows each control, in the game and in its code (%#)',
    async (changes) => {
      const reader = await open();
      const code = async () => (await reader.code()).replace(/\s+/g, ' ');
      for (const [name, [value, written]] of Object.entries(changes)) {
        await set(reader, name, value);
        await reader.openTab('Code');
        await expect.poll(code, { message: name }).toContain(written);
        expect(await reader.part('board').count(), name).toBe(1);
        await reader.openTab('Controls');
      }
    },
  );

  it("shows a preset's rules, and can set one back to the default, across a reload", async () => {
    const reader = await open();
    await set(reader, 'height', 12);
    await set(reader, 'preset', 'terminal');
    const valueOf = (name) => reader.control(name).locator('input').inputValue();
    await expect.poll(() => valueOf('width')).toBe('27');
    expect(await valueOf('height')).toBe('12');
    expect(await columnsOf(reader)).toBe(27);
    await set(reader, 'width', 20);
    await expect.poll(() => columnsOf(reader)).toBe(20);
    await expect.poll(() => reader.page.url()).toMatch(/^(?!.*width).*filledFrom/);
    expect(await columnsOf(await open(reader.page.url()))).toBe(20);
  });

  it.each([
    ['maze:pillars', /maze sets the size/],
    ['modes[0]:stages', /Stages lays its own/],
  ])('says why the width does nothing with %s', async (arg, reason) => {
    const reader = await open(`${FIRST}&args=width:12;${arg}`);
    expect(await reader.canvas.getByRole('note').textContent()).toMatch(reason);
  });

  it('offers every mode in its settings', async () => {
    const { button, part } = await open();
    await button('Settings').click();
    const offered = part('settings').getByRole('group', { name: 'Mix in' }).getByRole('button');
    const modes = stories.filter(({ title, name }) => title === 'Modes' && name !== 'Mixed');
    expect(await offered.count()).toBe(modes.length);
  });

  it.each([
    ['width', 2, 12, /rules\.width.*4.*200/],
    ['seed', 0.5, 3, /seed/],
    ['tickMs', -1, 100, /rules\.tickMs/],
  ])('shows why a %s of %d is refused, and recovers', async (name, bad, good, message) => {
    const reader = await open();
    const refusal = reader.canvas.getByRole('alert');
    await set(reader, name, bad);
    expect(await refusal.textContent()).toMatch(message);
    await set(reader, name, good);
    await reader.part('board').waitFor();
    await set(reader, name, bad);
    await refusal.waitFor();
    await reader.page.getByRole('button', { name: 'Reset controls' }).click();
    await reader.part('board').waitFor();
  });

  it("shows why a mode's option or a mix is refused, and recovers", async () => {
    const reader = await open(`${FIRST}&args=modes[0]:lives;count:0`);
    const refusal = () => reader.canvas.getByRole('alert').textContent();
    expect(await refusal()).toMatch(/lives\.count/);
    await set(reader, 'count', 2);
    await set(reader, 'modes', ['twoPlayers', 'rival']);
    await expect.poll(refusal).toMatch(/twoPlayers.*rival|rival.*twoPlayers/);
    await set(reader, 'modes', ['rival']);
    await reader.part('board').waitFor();
  });

  it('keeps rules, modes and language across a reload and in a shared address', async () => {
    const reader = await open();
    await set(reader, 'width', 12);
    await set(reader, 'edges', 'wrap');
    await set(reader, 'modes', ['lives']);
    await reader.chooseInToolbar('Language', '简体中文');
    await expect
      .poll(() => reader.page.url())
      .toMatch(/(?=.*width)(?=.*wrap)(?=.*lives)(?=.*zh-CN)/);
    const friend = await open(reader.page.url());
    await reader.page.reload();
    for (const one of [reader, friend]) {
      expect(await columnsOf(one)).toBe(12);
      expect(await one.part('board').getAttribute('data-edges')).toBe('wrap');
      expect(await one.part('game').getAttribute('lang')).toBe('zh-CN');
      expect(await one.part('panel').textContent()).toContain('生命');
    }
  });
});
