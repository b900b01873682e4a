import type { ReactNode } from 'react';
import type { Control } from '../../controls/controls';

interface FieldProps {
  control: Control;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** One of the stories' controls, as a field of the page. */
export function Field({ control, value, onChange }: FieldProps): ReactNode {
  const { kind, about, options, step } = control;
  if (kind === 'boolean') {
    return (
      <button className="chip" aria-pressed={Boolean(value)} onClick={() => onChange(!value)}>
        {about}
      </button>
    );
  }
  const read = (text: string): unknown => {
    if (kind !== 'number') return text;
    return text === '' ? undefined : Number(text);
  };
  const shared = {
    value: String(value ?? ''),
    onChange: ({ target }: { target: { value: string } }) => onChange(read(target.value)),
  };
  return (
    <label className="field">
      {about}
      {options ? (
        <select {...shared}>
          {options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      ) : (
        <input type={kind} step={step} {...shared} />
      )}
    </label>
  );
}
