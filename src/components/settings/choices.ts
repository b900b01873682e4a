import { mazes } from '../../engine/mazes.js';
import type { PictureData } from '../../engine/modes/types.js';
import { circle, type Shape } from '../../engine/picture.js';
import type { Rules } from '../../engine/types.js';
import type { SettingsMessages } from '../../locales/types.js';
import { ART } from '../pictures/art.js';

export interface Choice {
  label: string;
  picture: PictureData;
  rules: Partial<Rules>;
}

export interface Setting {
  name: string;
  label: string;
  choices: Choice[];
}

const snake = (d: string): Shape => ({ d, color: 'body', line: 3.6 });
const wall = (d: string): Shape => ({ d, color: 'wall', line: 2 });

const CLASSIC = [wall('M2 2h20v20H2z'), snake('M7 17h5V8h5')];
const WRAP = [wall('M2 6V2h4m12 0h4v4m0 12v4h-4M6 22H2v-4'), snake('M15 12h8M1 12h6')];
const MAZE = [wall('M9 22H2V2h20v20h-7M2 9h7m6-7v7m0 6h7M9 22v-7')];
const HEART = [{ d: 'M12 21C-5 10 6-2 12 7c6-9 17 3 0 14z', color: 'food' }];

/** So many chevrons. */
const speed = (count: number): Shape[] => [
  { d: `M${13 - 3 * count} 6${'l5 6-5 6m6-12'.repeat(count)}`, color: 'blue', line: 2.6 },
];

/** A board of so many squares a side. */
function board(squares: number): Shape[] {
  const side = 20 / squares;
  const dark = Array.from({ length: squares * squares }, (_, index) => {
    const [x, y] = [index % squares, Math.floor(index / squares)];
    return (x + y) % 2 ? '' : `M${2 + x * side} ${2 + y * side}h${side}v${side}h${-side}z`;
  });
  return [{ d: dark.join(''), color: 'body' }, wall('M2 2h20v20H2z')];
}

/** So many dots, as on a die. */
function foods(count: number): Shape[] {
  const dots = [
    circle(12, 12, 3.6),
    circle(5, 19, 3.6),
    circle(19, 5, 3.6),
    circle(5, 5, 3.6),
    circle(19, 19, 3.6),
  ];
  return [{ d: dots.slice(0, count).join(''), color: 'food' }];
}

export function settingsIn(messages: SettingsMessages): Setting[] {
  const mode = (label: string, picture: PictureData, rules: Partial<Rules>): Choice => ({
    label,
    picture,
    rules: { edges: 'walls', maze: null, bonus: null, peaceful: false, ...rules },
  });
  return [
    {
      name: 'mode',
      label: messages.mode,
      choices: [
        mode(messages.modeClassic, CLASSIC, {}),
        mode(messages.modeWrap, WRAP, { edges: 'wrap' }),
        mode(messages.modeMaze, MAZE, { maze: mazes.pillars }),
        mode(messages.modeBonus, ART.bonus!, { bonus: { every: 4, ticks: 40, value: 10 } }),
        mode(messages.modePeaceful, HEART, { peaceful: true }),
      ],
    },
    {
      name: 'speed',
      label: messages.speed,
      choices: [
        { label: messages.slow, picture: speed(1), rules: { tickMs: 220 } },
        { label: messages.normal, picture: speed(2), rules: { tickMs: 150 } },
        { label: messages.fast, picture: speed(3), rules: { tickMs: 90 } },
      ],
    },
    {
      name: 'foods',
      label: messages.foods,
      choices: [1, 3, 5].map((foodCount) => ({
        label: String(foodCount),
        picture: foods(foodCount),
        rules: { foodCount },
      })),
    },
    {
      name: 'size',
      label: messages.boardSize,
      choices: [10, 15, 20, 30].map((side) => ({
        label: `${side} × ${side}`,
        picture: board(side / 5),
        rules: { width: side, height: side },
      })),
    },
  ];
}

/** Whether these rules are those of a choice. */
export const isChosen = (rules: Rules, choice: Choice): boolean =>
  JSON.stringify({ ...rules, ...choice.rules }) === JSON.stringify(rules);
