import type { ReactNode } from 'react';
import type { SetupChoice } from '../../play/rules.ts';
import { labelOf } from '../form/words.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { Stepper } from '../ui/Stepper.tsx';

export type Value = SetupChoice['default'];

/** Choices with more letters than this do not fit side by side on a phone. */
const LONGEST_ROW = 30;

export function ChoiceRow({
  choice,
  value,
  onChange,
}: {
  choice: SetupChoice;
  value: Value;
  onChange(value: Value): void;
}): ReactNode {
  const { label, values } = choice;
  const [first] = values;
  if (values.length > 4 && typeof first === 'number' && values.every((each, at) => each === first + at)) {
    return (
      <Stepper label={label} value={Number(value)} min={first} max={first + values.length - 1} onChange={onChange} />
    );
  }

  if (values.map(labelOf).join('').length > LONGEST_ROW) {
    return (
      <label className="row">
        <span className="setup-label">{label}</span>
        <select value={values.indexOf(value)} onChange={({ target }) => onChange(values[Number(target.value)]!)}>
          {values.map((each, at) => (
            <option key={String(each)} value={at}>
              {labelOf(each)}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <div className="row">
      <span className="setup-label">{label}</span>
      <Segmented
        label={label}
        options={values.map((each) => ({ value: each, label: labelOf(each) }))}
        value={value}
        onChange={onChange}
      />
    </div>
  );
}
