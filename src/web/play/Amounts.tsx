import { Check, Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../ui/Button.tsx';
import { Stepper } from '../ui/Stepper.tsx';

const USUAL = [1, 2, 3, 4, 5, 6];

/** The usual amounts at one tap, the next six behind the dots, and any other behind those. */
export function Amounts({ label, onPick }: { readonly label: string; onPick(amount: number): void }): ReactNode {
  const [other, setOther] = useState<number>();
  const [above, setAbove] = useState(0);
  const more = (): void => (above === 0 ? setAbove(USUAL.length) : setOther(above + USUAL.length + 1));
  const pick = (amount: number): void => {
    setAbove(0);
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
      {USUAL.map((amount) => amount + above).map((amount) => (
        <Button key={amount} aria-label={`${label} ${amount}`} onClick={() => pick(amount)}>
          {amount}
        </Button>
      ))}
      <IconButton tone="plain" icon={Ellipsis} label="Another amount" onClick={more} />
    </div>
  );
}
