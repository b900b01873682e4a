import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../engine/checks.js';
import type { Mode } from '../../engine/modes/types.js';
import { useGame, useSnakeGame } from '../../hooks/useGame.js';
import { applyConfig, configWith, NO_CHOICES, type Choices } from '../../store/choices.js';
import type { Config } from '../../store/config.js';
import { readItem, writeItem } from '../../store/storage.js';

/** The player's choices, and what changes them. With a `name` they outlast a reload. */
export function useChoices(
  offered: readonly Mode[],
  name: string | undefined,
): { choose: (change: Partial<Choices>) => Config | undefined; refusal: string } {
  const { store, storage } = useGame();
  const hostConfig = useSnakeGame((state) => state.hostConfig);
  const choices = useRef(NO_CHOICES);
  const [refusal, setRefusal] = useState('');
  const latest = useRef({ offered, storage });
  useEffect(() => {
    latest.current = { offered, storage };
  });

  useEffect(() => {
    choices.current = NO_CHOICES;
    const text = name && readItem(latest.current.storage, `settings:1:${name}`);
    if (!text) return;
    try {
      const saved = JSON.parse(text) as Choices; // Cast: anything else throws in the next line.
      applyConfig(store, configWith(hostConfig, latest.current.offered, saved));
      choices.current = saved;
    } catch {
      // Damaged, or no longer possible: the host's own options stand.
    }
  }, [store, hostConfig, name]);

  const choose = (change: Partial<Choices>): Config | undefined => {
    const next = {
      rules: { ...choices.current.rules, ...change.rules },
      modes: { ...choices.current.modes, ...change.modes },
    };
    let config: Config;
    try {
      config = configWith(hostConfig, offered, next);
    } catch (error) {
      setRefusal(messageOf(error));
      return undefined;
    }
    choices.current = next;
    setRefusal('');
    if (name) writeItem(storage, `settings:1:${name}`, JSON.stringify(next));
    applyConfig(store, config);
    return config;
  };

  return { choose, refusal };
}
