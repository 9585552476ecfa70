import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { LONGEST_NAME } from '../../grid/figures.ts';
import type { SceneFigure } from '../../grid/scene.ts';
import { Button } from '../ui/Button.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import type { Member } from './party.ts';

export function PartyCard({
  heroes,
  party,
  onChange,
}: {
  heroes: readonly SceneFigure[];
  party: readonly Member[];
  onChange(party: readonly Member[]): void;
}): ReactNode {
  const change = (id: string, changes: Partial<Member>): void =>
    onChange([
      ...party.filter((other) => other.id !== id),
      { ...party.find((other) => other.id === id), id, ...changes },
    ]);
  return (
    <section className="card stack" aria-label="The party">
      <h2 className="eyebrow">The party, and their health</h2>
      {heroes.map(({ id, name, maxHealth }, at) => {
        const member = party.find((other) => other.id === id);
        return (
          <div key={id} className="row">
            <input
              className="grow"
              aria-label={`Name of hero ${at + 1}`}
              maxLength={LONGEST_NAME}
              placeholder={name}
              value={member?.name ?? name}
              onChange={({ target }) => change(id, { name: target.value })}
            />
            <Stepper
              hideLabel
              label={`health of hero ${at + 1}`}
              min={1}
              value={member?.health ?? maxHealth ?? 1}
              onChange={(health) => change(id, { health })}
            />
          </div>
        );
      })}
      {party.length > 0 && (
        <Button tone="quiet" icon={RotateCcw} onClick={() => onChange([])}>
          Back to the scenario’s heroes
        </Button>
      )}
    </section>
  );
}
