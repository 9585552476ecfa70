import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Tool } from './frame.tsx';

interface AmountProps {
  readonly label: string;
  readonly value: unknown;
  readonly min: number;
  readonly max: number;
  /** Text such as `2*C` is a value too. */
  readonly formula?: boolean;
  /** What a value that is left out counts as. */
  readonly fallback?: unknown;
  readonly onChange: (value: number | string | undefined) => void;
}

const SIGNED = /^[+-]\d+$/;

/** A number to step or type. Where formulas are allowed, a signed one such as `+1` steps and keeps its sign. */
export function Amount({ label, value, min, max, formula, fallback, onChange }: AmountProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const text = value === undefined ? '' : String(value);
  const signed = formula && typeof value === 'string' && SIGNED.test(value);
  const now = Number(value ?? fallback ?? 0);
  const step = (by: number): void => {
    setTyped(undefined);
    const next = now + by;
    onChange(signed ? `${next < 0 ? '' : '+'}${next}` : Math.max(min, Math.min(max, next)));
  };
  const type = (entry: string): void => {
    setTyped(entry);
    const clean = entry.trim().replace('−', '-');
    const isNumber = /^[+-]?\d+(\.\d+)?$/.test(clean) && !(formula && SIGNED.test(clean));
    onChange(clean === '' ? undefined : isNumber ? Number(clean) : clean);
  };
  const stuck = Number.isNaN(now) && formula;
  return (
    <span className="form-amount">
      <Tool
        icon={Minus}
        label={`Lower ${label}`}
        onClick={() => step(-1)}
        disabled={stuck || (!signed && now <= min)}
      />
      <input
        aria-label={label}
        inputMode={formula || min < 0 ? 'text' : 'numeric'}
        autoComplete="off"
        placeholder={fallback === undefined ? '–' : String(fallback)}
        style={{ width: `${Math.min(12, (typed ?? text).length + 1.5)}ch` }}
        value={typed ?? text}
        onChange={(event) => type(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={() => setTyped(undefined)}
      />
      <Tool icon={Plus} label={`Raise ${label}`} onClick={() => step(1)} disabled={stuck || now >= max} />
    </span>
  );
}

interface PickProps {
  readonly label: string;
  readonly options: readonly string[];
  /** The index of the one chosen, or -1. */
  readonly chosen: number;
  readonly onPick: (index: number) => void;
}

/** Whether so few and short options read better side by side than in a list. */
export function fitChips(options: readonly string[]): boolean {
  return options.length <= 4 && options.join('').length <= 30;
}

export function Pick({ label, options, chosen, onPick }: PickProps): ReactNode {
  const entries = [...options.entries()];
  if (fitChips(options)) {
    return (
      <span className="form-segments">
        {entries.map(([index, option]) => (
          <button type="button" key={index} aria-pressed={index === chosen} onClick={() => onPick(index)}>
            {option}
          </button>
        ))}
      </span>
    );
  }
  return (
    <span className="form-select">
      <span aria-hidden>{options[chosen] ?? 'Choose…'}</span>
      <select aria-label={label} value={chosen} onChange={(event) => onPick(Number(event.target.value))}>
        {chosen < 0 && <option value={-1}>Choose…</option>}
        {entries.map(([index, option]) => (
          <option key={index} value={index}>
            {option}
          </option>
        ))}
      </select>
    </span>
  );
}
