import { type KeyboardEvent, memo, type ReactNode, useEffect, useRef } from 'react';
import { DOOR_KINDS, DOOR_STATES } from '../../grid/map.ts';
import { title } from '../../input/words.ts';
import type { DoorStyle, Tool } from './tools.tsx';

interface Props {
  readonly tools: readonly Pick<Tool, 'id' | 'label' | 'icon'>[];
  readonly chosen: string;
  onChoose(id: string): void;
}

/** Tools are made afresh at every edit, but a tool keeps its icon. */
const Face = memo(
  ({ icon, label }: Pick<Tool, 'icon' | 'label'>): ReactNode => (
    <>
      {icon}
      {label}
    </>
  ),
  (before, after) => before.label === after.label,
);

/** One stop for the Tab key; the arrow keys go along it. */
export function Toolbar({ tools, chosen, onChoose }: Props): ReactNode {
  const bar = useRef<HTMLDivElement>(null);
  const at = tools.findIndex(({ id }) => id === chosen);
  useEffect(() => {
    const { current } = bar;
    const button = current!.children[at] as HTMLElement | undefined;
    // The chosen tool slides to the middle, which brings its neighbours into reach.
    if (button) current!.scrollTo({ left: button.offsetLeft + (button.offsetWidth - current!.clientWidth) / 2 });
  }, [at]);
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const step = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? tools.length - 1 : 0;
    if (step === 0) return;
    const next = (at + step) % tools.length;
    onChoose(tools[next]!.id);
    (bar.current!.children[next] as HTMLElement).focus();
  };
  return (
    <div ref={bar} className="editor-tools" role="toolbar" aria-label="Tools" onKeyDown={onKeyDown}>
      {tools.map(({ id, label, icon }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === chosen}
          tabIndex={id === chosen ? 0 : -1}
          onClick={() => onChoose(id)}
        >
          <Face icon={icon} label={label} />
        </button>
      ))}
    </div>
  );
}

export function DoorChoice({ door, onChange }: { door: DoorStyle; onChange(door: DoorStyle): void }): ReactNode {
  const styles = DOOR_KINDS.flatMap((kind) =>
    (kind === 'archway' ? (['open'] as const) : DOOR_STATES).map((state) => ({ kind, state })),
  );
  const label = ({ kind, state }: DoorStyle): string => title(kind) + (kind === 'archway' ? '' : `, ${state}`);
  return (
    <select
      aria-label="Kind of door"
      value={label(door)}
      onChange={({ target }) => onChange(styles[target.selectedIndex]!)}
    >
      {styles.map((style) => (
        <option key={label(style)}>{label(style)}</option>
      ))}
    </select>
  );
}
