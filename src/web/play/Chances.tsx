import type { ReactNode } from 'react';
import { Segmented } from '../ui/Segmented.tsx';

const WHOSE = [
  { value: false, label: 'The app’s' },
  { value: true, label: 'Real' },
];

interface Props {
  readonly chances: Readonly<Record<string, string>>;
  readonly entered: readonly string[];
  onChange(entered: readonly string[]): void;
}

/** For each deck and kind of dice: does the app draw, or the table? */
export function Chances({ chances, entered, onChange }: Props): ReactNode {
  return Object.entries(chances).map(([id, label]) => (
    <div key={id} className="row">
      <span className="grow">{label}</span>
      <Segmented
        label={label}
        options={WHOSE}
        value={entered.includes(id)}
        onChange={(real) => onChange([...entered.filter((other) => other !== id), ...(real ? [id] : [])])}
      />
    </div>
  ));
}
