import { Check, Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../ui/Button.tsx';
import { Stepper } from '../ui/Stepper.tsx';

const USUAL = [1, 2, 3, 4, 5, 6];

/** The usual amounts at one tap, and any other behind the dots. */
export function Amounts({ label, onPick }: { readonly label: string; onPick(amount: number): void }): ReactNode {
  const [other, setOther] = useState<number>();
  const pick = (amount: number): void => {
    setOther(undefined);
    onPick(amount);
  };
  if (other !== undefined) {
    return (
      <div className="amounts">
        <Stepper hideLabel label={label} value={other} max={999} onChange={setOther} />
        <Button icon={Check} onClick={() => pick(other)}>
          {label} {other}
        </Button>
      </div>
    );
  }
  return (
    <div className="amounts">
      {USUAL.map((amount) => (
        <Button key={amount} aria-label={`${label} ${amount}`} onClick={() => pick(amount)}>
          {amount}
        </Button>
      ))}
      <IconButton tone="plain" icon={Ellipsis} label="Another amount" onClick={() => setOther(USUAL.length + 1)} />
    </div>
  );
}
