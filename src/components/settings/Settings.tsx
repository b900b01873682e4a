import { useId, type ReactNode } from 'react';
import type { Rules } from '../../engine/types.js';
import { settingsEnglish } from '../../locales/en.js';
import { part, type PartProps } from '../part.js';
import { Styles } from '../root/Styles.js';
import { useView } from '../root/view.js';
import { isChosen, settingsIn } from './choices.js';
import css from './Settings.css?inline';

/** The props of `<Settings>`. Other `div` props go to its element. */
export interface SettingsProps extends PartProps {
  /** Gets the rules after each choice, to remember them for example. */
  onRulesChange?: (rules: Partial<Rules>) => void;
}

/** Lets the player choose mode, speed, board size and number of foods. A choice starts a new game. */
export function Settings({ onRulesChange, ...props }: SettingsProps): ReactNode {
  const view = useView('<Settings>');
  const messages = { ...settingsEnglish, ...view.messages };
  const {
    game: { rules },
    options,
    configure,
  } = view.scene;
  const id = useId();

  const choose = (chosen: Partial<Rules> | undefined): void => {
    const next = { ...options.rules, ...chosen };
    // A start laid out by hand need not fit the new board.
    configure({ ...options, rules: next, position: undefined });
    onRulesChange?.(next);
  };

  return (
    <div role="group" aria-label={messages.settings} {...part('settings', props)}>
      <Styles css={css} />
      {settingsIn(messages).map(({ name, label, choices }) => {
        const chosen = choices.findIndex((choice) => isChosen(rules, choice));
        return (
          <div key={name}>
            <label htmlFor={id + name}>{label}</label>
            <select
              id={id + name}
              value={chosen}
              // A maze sets the board's size.
              disabled={name === 'size' && rules.maze !== null}
              onChange={({ target }) => choose(choices[Number(target.value)]?.rules)}
            >
              {chosen < 0 && <option value={chosen}>{messages.custom}</option>}
              {choices.map((choice, index) => (
                <option key={choice.label} value={index}>
                  {choice.label}
                </option>
              ))}
            </select>
          </div>
        );
      })}
    </div>
  );
}
