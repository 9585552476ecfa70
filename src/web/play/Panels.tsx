import './panels.css';
import { Sparkles } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import type { Command, Panel } from '../../play/rules.ts';
import { isSameData } from '../../view/steady.ts';
import { Glyphs } from '../glance/Glyphs.tsx';
import { Sign } from '../glance/Sign.tsx';
import type { PlayContext } from '../play-state/context.ts';
import { useSteadyCall } from '../shell/steady-call.ts';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { TappedRules } from './SpecialRules.tsx';

interface PanelProps {
  readonly panel: Panel;
  /** Must stay the same function. */
  onTap(command: Command | undefined): void;
}

const Elements = memo(function Elements({ panel, onTap }: PanelProps): ReactNode {
  return (
    <div className="elements">
      {panel.items.map(({ label, value, command }) => (
        <Button
          key={label}
          tone="quiet"
          aria-label={`${label}: ${value}`}
          title={`${label}: ${value}`}
          className={`icon-only element ${value}`}
          onClick={() => onTap(command)}
        >
          <Sign name={label.toLowerCase()} size={18} />
        </Button>
      ))}
    </div>
  );
}, isSameData);

function runKeepingFocus(play: PlayContext, command: Command | undefined): void {
  if (command) play.run(command, play.focus);
}

/** For a screen too short for the table bar: the elements that can be consumed, as a button that lays out all six. */
export function ElementsLeft({ play }: { readonly play: PlayContext }): ReactNode {
  const panel = play.view.panels.find(({ id }) => id === 'elements');
  const tap = useSteadyCall((command: Command | undefined) => runKeepingFocus(play, command));
  // Rules to tap keep the bar on the screen.
  return panel && !play.view.triggers.some(({ tapped }) => tapped) && <FoldedElements panel={panel} onTap={tap} />;
}

const FoldedElements = memo(function FoldedElements({ panel, onTap }: PanelProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const tap = (command: Command | undefined): void => {
    setOpen(false);
    onTap(command);
  };
  const left = panel.items.filter(({ value }) => value !== 'inert');
  return (
    <div className="elements-left">
      {isOpen && <Elements panel={panel} onTap={tap} />}
      <Button
        tone="quiet"
        aria-label="Elements"
        aria-description={left.map(({ label, value }) => `${label}: ${value}`).join(', ')}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {left.map(({ label, value }) => (
          <span key={label} className={`element ${value}`}>
            <Sign name={label.toLowerCase()} size={14} />
          </span>
        ))}
        {left.length === 0 && (
          <span className="element">
            <Sparkles size={18} aria-hidden />
          </span>
        )}
      </Button>
    </div>
  );
}, isSameData);

/** A panel of one command runs it. Any other is tapped with none. */
const PanelButton = memo(function PanelButton({
  panel,
  onTap,
}: {
  panel: Panel;
  onTap(id: string, command?: Command): void;
}): ReactNode {
  const { id, title, items, summary } = panel;
  const [first] = items;
  const lone = items.length === 1 ? first!.command : undefined;
  return (
    <Button className="panel" data-panel={id} onClick={() => onTap(id, lone)}>
      <span className={summary && 'panel-title'}>{lone ? first!.label : title}</span>
      {summary ? (
        <Glyphs of={summary} />
      ) : (
        first && <span className="muted">{lone ? first.value : `${first.label}: ${first.value}`}</span>
      )}
    </Button>
  );
}, isSameData);

interface SheetProps {
  readonly panel: Panel;
  onRun(command: Command): void;
  onClose(): void;
}

function PanelSheet({ panel, onRun, onClose }: SheetProps): ReactNode {
  return (
    <Sheet title={panel.title} onClose={onClose}>
      {panel.items.map(({ label, value, command }) => {
        const text = (
          <>
            <span>{label}</span> <strong>{value}</strong>
          </>
        );
        return command ? (
          <Button key={label} className="panel-item" onClick={() => onRun(command)}>
            {text}
          </Button>
        ) : (
          <p key={label} className="panel-item">
            {text}
          </p>
        );
      })}
    </Sheet>
  );
}

interface Props {
  readonly play: PlayContext;
  /** Told when a command is given that may ask a question. */
  onCommand?(): void;
}

/** What else lies on the table. The elements are at hand; a deck or the like opens in a sheet. */
export function Panels({ play, onCommand }: Props): ReactNode {
  const [opened, open] = useState<string>();
  // The totals are shown with the ending.
  const panels = play.view.panels.filter(({ id }) => id !== 'totals');
  const sheet = panels.find(({ id }) => id === opened);
  // The command may ask a question, which the sheet would hide.
  const run = (command: Command): void => {
    open(undefined);
    onCommand?.();
    play.run(command);
  };
  const tapElement = useSteadyCall((command: Command | undefined) => runKeepingFocus(play, command));
  const tapPanel = useSteadyCall((id: string, command?: Command) => (command ? run(command) : open(id)));
  if (panels.length === 0 && !play.view.triggers.some(({ tapped }) => tapped)) return null;
  return (
    <div className="panels">
      {!onCommand && <TappedRules play={play} />}
      {panels.map((panel) =>
        panel.id === 'elements' ? (
          <Elements key={panel.id} panel={panel} onTap={tapElement} />
        ) : (
          <PanelButton key={panel.id} panel={panel} onTap={tapPanel} />
        ),
      )}
      {sheet && <PanelSheet panel={sheet} onRun={run} onClose={() => open(undefined)} />}
    </div>
  );
}
