import { useEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Optional, Rules } from '../../engine/types.js';
import { useGame } from '../../hooks/useGame.js';
import { useIsHydrated } from '../../hooks/useIsHydrated.js';
import { listen, stopAll } from '../../input/dom.js';
import { settingsEnglish } from '../../locales/en.js';
import type { Choices } from '../../store/choices.js';
import { isSteering } from '../../store/selectors.js';
import { Button } from '../panels/Button.js';
import { part, type PartProps } from '../part.js';
import { modesIn, type ModeList } from '../props.js';
import { useLook } from '../root/look.js';
import { Styles } from '../root/Styles.js';
import css from './Settings.css?inline';
import { SettingsSheet } from './SettingsSheet.js';
import { useChoices } from './useChoices.js';

/** The props of `<Settings>`. Other `div` props go to its element. */
export interface SettingsProps extends PartProps {
  /** Modes that the player may pick and mix. */
  modes?: ModeList | null | false | undefined;
  /** The choices are kept under this name, in the game's `storage`, and survive a reload. */
  name?: string | undefined;
  /** Gets the rules after each choice. */
  onRulesChange?: ((rules: Optional<Rules>) => void) | undefined;
}

const SLIDERS = 'M4 8h8m6 0h2M4 16h2m6 0h8M15 5.5v5m-6 3v5';

/** A button among the `<Controls>` that opens a panel of choices. No choice ends a round unasked. */
export function Settings({ modes, name, onRulesChange, ...props }: SettingsProps): ReactNode {
  const { store, slot } = useGame('<Settings>');
  const { messages } = useLook();
  const offered = modesIn(modes, 'The modes of <Settings>');
  const { choose, refusal } = useChoices(offered, name);
  const [isOpen, setOpen] = useState(false);
  const isHydrated = useIsHydrated();
  const buttonRef = useRef<HTMLButtonElement>(null);

  const close = (): void => {
    // The root passes it on to the board. On the button, Space would open the panel again.
    buttonRef.current?.closest<HTMLElement>('.rsk-game')?.focus({ preventScroll: true });
    setOpen(false);
  };

  useEffect(() => {
    if (!isOpen) return;
    const root = buttonRef.current!.closest('.rsk-game')!;
    if (isSteering(store.getState())) store.getState().dispatch({ type: 'pause' });
    return stopAll([
      store.subscribe((state) => isSteering(state) && setOpen(false)),
      listen(root, 'keydown', (event) => {
        if (event.key !== 'Escape') return;
        // It closes this panel, and not a host's dialog too.
        event.preventDefault();
        event.stopPropagation();
        close();
      }),
    ]);
  }, [store, isOpen]);

  const onChoose = (change: Partial<Choices>): void => {
    const config = choose(change);
    if (config && onRulesChange) onRulesChange(config.options.rules ?? {});
  };

  const button = (
    <Button
      label={messages.settings ?? settingsEnglish.settings}
      icon={SLIDERS}
      aria-expanded={isOpen}
      onClick={() => setOpen(!isOpen)}
      ref={buttonRef}
    />
  );

  return (
    <div {...part('settings', props)} data-in-bar={!isHydrated || slot ? '' : undefined}>
      <Styles css={css} />
      {slot ? createPortal(button, slot) : isHydrated && button}
      {isOpen && <SettingsSheet {...{ offered, refusal, onChoose }} onClose={close} />}
    </div>
  );
}
