import type { ReactNode } from 'react';
import { MODES, namesIn, type ModeName } from '../../controls/catalogue';
import { CONTROLS, MODE_OPTIONS, type ArgName } from '../../controls/controls';
import { modeNamesOf } from '../../controls/props';
import { fieldsOfPreset } from '../../controls/presetFields';
import { inWords, Section } from '../Page';
import { Field } from './Field';
import type { Plan } from './plan';

const FIELDS: ArgName[] = [
  'width',
  'height',
  'edges',
  'tickMs',
  'foodCount',
  'foodValue',
  'startLength',
  'levelEvery',
  'bonusEvery',
];
const SWITCHES: ArgName[] = ['peaceful', 'solidTail', 'stepOnTurn', 'speeds'];

export interface PlanProps {
  plan: Plan;
  update: (change: Partial<Plan>) => void;
}

export function Choices({ plan, update }: PlanProps): ReactNode {
  const fieldsFor = (names: ArgName[]): ReactNode =>
    names.map((name) => (
      <Field
        key={name}
        control={CONTROLS[name]}
        value={plan[name]}
        onChange={(value) =>
          update({
            [name]: value,
            ...(name === 'preset' && fieldsOfPreset(value as Plan['preset'])),
          })
        }
      />
    ));
  const chosen = modeNamesOf(plan);
  const options = chosen.flatMap((mode) => MODE_OPTIONS[mode] ?? []);
  const toggle = (mode: ModeName): void =>
    update({
      modes: chosen.includes(mode) ? chosen.filter((one) => one !== mode) : [...chosen, mode],
    });

  return (
    <div className="card stack">
      <div className="fields">{fieldsFor(['preset', 'theme', 'messages'])}</div>
      <Section title="Rules">
        <div className="fields">{fieldsFor(FIELDS)}</div>
        <div className="row">{fieldsFor(SWITCHES)}</div>
      </Section>
      <Section title="Modes">
        <div className="row">
          {namesIn(MODES).map((mode) => (
            <button
              key={mode}
              className="chip"
              title={MODES[mode]}
              aria-pressed={chosen.includes(mode)}
              onClick={() => toggle(mode)}
            >
              {inWords(mode)}
            </button>
          ))}
        </div>
        {options.length > 0 && <div className="fields">{fieldsFor(options)}</div>}
      </Section>
    </div>
  );
}
