'use client';

import { forwardRef, type HTMLAttributes } from 'react';
import { isDirection } from '../../engine/geometry.js';
import type { ResolvedRules } from '../../engine/types.js';
import { keyName, type Bindings } from '../../input/bindings.js';
import type { GameMessages } from '../../locales/types.js';
import { useSnakeGame } from '../../store/context.js';
import { part } from '../part.js';
import { useView } from '../root/view.js';

function keyLabel(key: string, messages: GameMessages): string {
  const labels: Partial<Record<string, string>> = {
    ARROWUP: '↑',
    ARROWLEFT: '←',
    ARROWDOWN: '↓',
    ARROWRIGHT: '→',
    ' ': messages.spaceKey,
    ENTER: messages.enterKey,
    ESCAPE: messages.escapeKey,
  };
  const name = keyName(key);
  return labels[name] ?? name;
}

/** A label and its keys for each command. The four directions share a row, set by set. */
function keyRows(
  bindings: Bindings,
  messages: GameMessages,
): (readonly [string, readonly string[]])[] {
  const steering = bindings
    .flatMap(([command, keys]) =>
      isDirection(command) ? keys.map((key, set) => ({ key, set })) : [],
    )
    .sort((a, b) => a.set - b.set)
    .map(({ key }) => key);
  const others = bindings
    .filter(([command]) => !isDirection(command))
    .map(([command, keys]) => [messages[command], keys] as const);
  return steering.length ? [[messages.steer, steering], ...others] : others;
}

function explain(rules: ResolvedRules, messages: GameMessages): string {
  const ending = rules.edges === 'walls' || rules.maze ? messages.endsOnWall : messages.endsOnSelf;
  return [
    messages.howToScore,
    rules.bonus && messages.howBonus,
    rules.levels && messages.howLevels,
    rules.speeds && messages.howSpeeds,
    rules.stepOnTurn && messages.howStepOnTurn,
    rules.peaceful ? messages.endsPeacefully : ending,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The keys that are bound, how to score, and how a round ends. */
export const Instructions = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  HTMLAttributes<HTMLDivElement>
>(function Instructions({ className, ...divProps }, ref) {
  const { messages, bindings } = useView('<Instructions>');
  const rules = useSnakeGame(({ game }) => game.rules);
  return (
    <div
      role="group"
      aria-label={messages.instructions}
      {...divProps}
      {...part('instructions', className)}
      ref={ref}
    >
      <dl>
        {keyRows(bindings, messages).map(([label, keys], row) => (
          <div key={row}>
            <dt>{label}</dt>
            <dd>
              {keys.map((key, index) => (
                <kbd key={index}>{keyLabel(key, messages)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p>{explain(rules, messages)}</p>
    </div>
  );
});
