import type { Mode } from '../../engine/modes/types.js';
import type { Rules } from '../../engine/types.js';
import { modeText, type Texts } from './modeTexts.js';

/** A paragraph on the rules in force, and one on each mode. */
export function rulesInWords(rules: Rules, modes: readonly Mode[], messages: Texts): string[] {
  const hasWalls = String(rules.maze).includes('#');
  const ending = rules.edges === 'walls' || hasWalls ? messages.endsOnWall : messages.endsOnSelf;
  const sentences = [
    messages.howToScore,
    // Only an open board is sure to have a way through all of its cells.
    !hasWalls && !modes.length && messages.fillToWin,
    rules.edges === 'wrap' && messages.wrapHelp,
    rules.bonus && messages.bonusHelp,
    rules.speeds && messages.speedsHelp,
    rules.levels && messages.levelsHelp,
    rules.stepOnTurn && messages.stepOnTurnHelp,
    rules.peaceful ? messages.endsPeacefully : ending,
    rules.solidTail && messages.solidTailHelp,
  ];
  const ofModes = modes.flatMap((mode) => modeText(mode, 'help', messages) ?? []);
  return [sentences.filter(Boolean).join(' '), ...ofModes];
}
