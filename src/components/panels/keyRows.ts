import { isDirection } from '../../engine/geometry.js';
import type { Mode } from '../../engine/modes/types.js';
import type { Binding } from '../../input/bindings.js';
import type { Command } from '../../store/commands.js';
import { keyLabel } from '../texts/keyLabel.js';
import { anyModeText, type Texts } from '../texts/modeTexts.js';

const STEERING_ORDER: Command[] = ['up', 'left', 'down', 'right'];

/** What some keys do. Each set is one way to do it, such as the arrows or WASD. */
export interface KeyRow {
  command: Command | 'steer';
  label: string;
  sets: string[][];
}

/** The keys in force. One player's directions share a row. */
export function keyRows(bindings: Binding[], modes: readonly Mode[], messages: Texts): KeyRow[] {
  const hasTwoPlayers = bindings.some(({ player }) => player === 1);
  const rank = ({ command, player }: Binding): number =>
    isDirection(command) ? 4 * player + STEERING_ORDER.indexOf(command) : 8;
  const rows = new Map<string, KeyRow>();
  for (const binding of [...bindings].sort((a, b) => rank(a) - rank(b))) {
    const command = isDirection(binding.command) ? 'steer' : binding.command;
    const isNamed = hasTwoPlayers && command === 'steer';
    const label =
      (isNamed && anyModeText(modes, `player${binding.player}`, messages)) || messages[command];
    const row = rows.get(label) ?? { command, label, sets: [] };
    binding.keys.forEach((key, set) => (row.sets[set] ??= []).push(keyLabel(key, messages)));
    rows.set(label, row);
  }
  return [...rows.values()];
}
