import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Mode } from '../../engine/modes/types.js';
import { useSnakeGame } from '../../hooks/useGame.js';
import { settingsEnglish } from '../../locales/en.js';
import type { Choices } from '../../store/choices.js';
import { resolveConfig } from '../../store/config.js';
import { Button } from '../panels/Button.js';
import { CommandButton } from '../panels/CommandButton.js';
import { part } from '../part.js';
import { ART } from '../pictures/art.js';
import { picturesOf } from '../pictures/usePictures.js';
import { useLook } from '../root/look.js';
import { modeText } from '../texts/modeTexts.js';
import { ChoiceGroup, type Tile } from './ChoiceGroup.js';
import { isChosen, settingsIn } from './choices.js';

interface SheetProps {
  offered: readonly Mode[];
  refusal: string;
  onChoose: (change: Partial<Choices>) => void;
  onClose: () => void;
}

function mixes(one: Mode, other: Mode): boolean {
  try {
    return Boolean(resolveConfig({ modes: [one, other] }));
  } catch {
    return false;
  }
}

/** The open panel of choices. */
export function SettingsSheet({ offered, refusal, onChoose, onClose }: SheetProps): ReactNode {
  const texts = useLook().messages;
  // Cast: the unset texts were taken out when the props were checked.
  const messages = { ...settingsEnglish, ...texts } as typeof settingsEnglish;
  const { rules, modes } = useSnakeGame(({ config, nextConfig }) => (nextConfig ?? config).setup);
  const isWaiting = useSnakeGame(({ nextConfig }) => nextConfig !== null);
  const [hint, setHint] = useState<string>();
  const sheetRef = useRef<HTMLDivElement>(null);
  useEffect(() => sheetRef.current?.focus({ preventScroll: true }), []);

  const tileOf = (mode: Mode): Tile => {
    const isOn = modes.some(({ id }) => id === mode.id);
    const help = modeText(mode, 'help', texts);
    const onChooseMode = (): void => {
      // Turning a mode on turns off those that it does not mix with.
      const clashing = isOn ? [] : modes.filter((other) => !mixes(mode, other));
      onChoose({
        modes: { ...Object.fromEntries(clashing.map(({ id }) => [id, false])), [mode.id]: !isOn },
      });
      setHint(isOn ? undefined : help);
    };
    const label = modeText(mode, 'name', texts) ?? mode.id;
    return {
      label,
      help,
      isOn,
      picture: picturesOf(mode).icon ?? ART.bonus,
      onChoose: onChooseMode,
    };
  };

  return (
    <div
      {...part('sheet')}
      role="group"
      aria-label={messages.settings}
      tabIndex={-1}
      ref={sheetRef}
    >
      <div className="rsk-groups">
        {settingsIn(messages).map(({ name, label, choices }) => (
          <ChoiceGroup
            key={name}
            label={label}
            tiles={choices.map((choice) => ({
              ...choice,
              isOn: isChosen(rules, choice),
              // A maze sets the board's size.
              isDisabled: name === 'size' && rules.maze !== null,
              onChoose: () => onChoose({ rules: choice.rules }),
            }))}
          />
        ))}
        {offered.length > 0 && <ChoiceGroup label={messages.mix} tiles={offered.map(tileOf)} />}
      </div>
      <div className="rsk-footer">
        <div className="rsk-note" role={refusal ? 'alert' : undefined} key={refusal}>
          {refusal || [hint, isWaiting && messages.forNextRound].filter(Boolean).join(' ')}
        </div>
        {isWaiting && (
          <CommandButton command="playAgain" look="main">
            {messages.newRound}
          </CommandButton>
        )}
        <Button label={messages.done} look={isWaiting ? undefined : 'main'} onClick={onClose} />
      </div>
    </div>
  );
}
