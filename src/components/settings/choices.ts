import { mazes } from '../../engine/mazes.js';
import type { Rules } from '../../engine/types.js';
import type { SettingsMessages } from '../../locales/types.js';

export interface Choice {
  label: string;
  rules: Partial<Rules>;
}

export interface Setting {
  name: string;
  label: string;
  choices: Choice[];
}

export function settingsIn(messages: SettingsMessages): Setting[] {
  const mode = (label: string, rules: Partial<Rules>): Choice => ({
    label,
    rules: { edges: 'walls', maze: null, bonus: null, peaceful: false, ...rules },
  });
  return [
    {
      name: 'mode',
      label: messages.mode,
      choices: [
        mode(messages.modeClassic, {}),
        mode(messages.modeWrap, { edges: 'wrap' }),
        mode(messages.modeMaze, { maze: mazes.pillars }),
        mode(messages.modeBonus, { bonus: { every: 4, ticks: 40, value: 10 } }),
        mode(messages.modePeaceful, { peaceful: true }),
      ],
    },
    {
      name: 'speed',
      label: messages.speed,
      choices: [
        { label: messages.slow, rules: { tickMs: 220 } },
        { label: messages.normal, rules: { tickMs: 150 } },
        { label: messages.fast, rules: { tickMs: 90 } },
      ],
    },
    {
      name: 'size',
      label: messages.boardSize,
      choices: [10, 15, 20, 30].map((side) => ({
        label: `${side} × ${side}`,
        rules: { width: side, height: side },
      })),
    },
    {
      name: 'foods',
      label: messages.foods,
      choices: [1, 3, 5].map((foodCount) => ({ label: String(foodCount), rules: { foodCount } })),
    },
  ];
}

/** Whether the rules in force are those of a choice. */
export const isChosen = (rules: Rules, choice: Choice): boolean =>
  JSON.stringify({ ...rules, ...choice.rules }) === JSON.stringify(rules);
