import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../engine/checks.js';
import type { Mode } from '../../engine/modes/types.js';
import { useGame, useSnakeGame } from '../../hooks/useGame.js';
import { applyChoices, configWith, type Choices } from '../../store/choices.js';
import type { Config } from '../../store/config.js';
import { readItem, writeItem } from '../../store/storage.js';

/** The player's choices, and what changes them. With a `name` they outlast a reload. */
export function useChoices(
  offered: readonly Mode[],
  name: string | undefined,
): { choose: (change: Partial<Choices>) => Config | undefined; refusal: string } {
  const { store, storage } = useGame();
  const hostConfig = useSnakeGame((state) => state.hostConfig);
  const [refusal, setRefusal] = useState('');
  const latest = useRef({ offered, storage });
  useEffect(() => {
    latest.current = { offered, storage };
  });

  useEffect(() => {
    const text = name && readItem(latest.current.storage, `settings:1:${name}`);
    if (!text) return;
    try {
      const saved = JSON.parse(text) as Choices; // Cast: anything else throws in the next line.
      applyChoices(store, saved, configWith(hostConfig, latest.current.offered, saved));
    } catch {
      // Damaged, or no longer possible: the host's own options stand.
    }
  }, [store, hostConfig, name]);

  const choose = (change: Partial<Choices>): Config | undefined => {
    const { choices } = store.getState();
    const next = {
      rules: { ...choices.rules, ...change.rules },
      modes: { ...choices.modes, ...change.modes },
    };
    let config: Config;
    try {
      config = configWith(hostConfig, offered, next);
    } catch (error) {
      setRefusal(messageOf(error));
      return undefined;
    }
    setRefusal('');
    if (name) writeItem(storage, `settings:1:${name}`, JSON.stringify(next));
    applyChoices(store, next, config);
    return config;
  };

  return { choose, refusal };
}
