import { Check, CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DrawnChart, DrawnRow } from '../../decide/chart-draw.ts';
import './chart.css';

interface ChartViewProps {
  readonly chart: DrawnChart;
  /** The ids of the rows to light up. */
  readonly taken?: readonly string[];
}

/** A behaviour table or a flow chart, read from the top. */
export function ChartView({ chart, taken = [] }: ChartViewProps): ReactNode {
  const numberOf = (id: string | undefined): number => chart.rows.findIndex((row) => row.id === id) + 1;
  // A row that only asks goes on to the next by whichever branch it does not name.
  const branches = chart.rows.map((row, index) => {
    const next = row.actions.length === 0 && row.condition !== '' && index + 1 < chart.rows.length ? index + 2 : 0;
    return { yes: numberOf(row.yes) || next, no: numberOf(row.no) || next };
  });
  const leadOf = (number: number): string => {
    const from = branches.flatMap(({ yes, no }, at) => (yes === number || no === number ? at + 1 : []));
    return number === 1 ? 'Always' : from.length > 0 ? `From row ${from.join(' or ')}` : 'Otherwise';
  };
  const notes = [{ label: 'Targets', text: chart.targets.join(', then ') }, ...chart.notes].filter(({ text }) => text);
  return (
    <figure className="chart">
      <figcaption>
        <b>{chart.title}</b>
        {chart.description && <small>{chart.description}</small>}
      </figcaption>
      <ol>
        {chart.rows.map((row, index) => (
          <Row
            key={row.id}
            row={row}
            number={index + 1}
            lead={leadOf(index + 1)}
            lit={taken.includes(row.id)}
            {...branches[index]!}
          />
        ))}
      </ol>
      {notes.length > 0 && (
        <dl>
          {notes.map(({ label, text }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
    </figure>
  );
}

interface RowProps {
  readonly row: DrawnRow;
  readonly number: number;
  /** What stands in place of a condition, in a row that has none. */
  readonly lead: string;
  readonly lit: boolean;
  /** The numbers of the rows that its branches lead to, or 0. */
  readonly yes: number;
  readonly no: number;
}

function Row({ row, number, lead, lit, yes, no }: RowProps): ReactNode {
  const { condition } = row;
  const asked = condition === '' ? lead : condition.replace(/^(?!unless )/, 'if ');
  return (
    <li aria-current={lit ? 'step' : undefined}>
      <span className="chart-node">{number}</span>
      <div className="chart-row">
        <p className="chart-condition">
          <span>{asked}</span>
          {lit && (
            <em>
              <Check size={14} aria-hidden /> Taken
            </em>
          )}
        </p>
        {[...row.actions.entries()].map(([at, action]) => {
          // What settles an action's ties comes in brackets after it.
          const [, deed = action, ties] = /^(.*?) \((.*)\)$/.exec(action) ?? [];
          return (
            <p className="chart-actions" key={at}>
              {at > 0 ? `then ${deed}` : deed}
              {ties && <small>{ties}</small>}
            </p>
          );
        })}
        {row.targets && <small>Targets: {row.targets.join(', then ')}</small>}
        {yes > 0 && <Branch label={condition ? 'Yes' : 'Next'} to={yes} />}
        {no > 0 && <Branch label="No" to={no} />}
      </div>
    </li>
  );
}

function Branch({ label, to }: { readonly label: string; readonly to: number }): ReactNode {
  return (
    <span className="chart-branch">
      <CornerDownRight size={14} aria-hidden /> {label}: row {to}
    </span>
  );
}
