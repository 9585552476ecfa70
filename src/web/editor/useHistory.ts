import { useState } from 'react';

const MOST_STEPS = 200;

export interface History<Value> {
  readonly value: Value;
  /** Changes in a row with the same `merge` key, such as the letters of a name, are undone as one. */
  set(value: Value, merge?: string): void;
  undo(): void;
  redo(): void;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export function useHistory<Value>(first: Value): History<Value> {
  const [{ steps, at }, change] = useState<{ steps: Value[]; at: number; merge?: string }>({ steps: [first], at: 0 });
  const walk = (by: number): void =>
    change((now) => ({ steps: now.steps, at: Math.min(now.steps.length - 1, Math.max(0, now.at + by)) }));
  return {
    value: steps[at]!,
    set: (value, merge) =>
      change((now) => {
        if (value === now.steps[now.at]) return now;
        const kept = now.steps.slice(0, merge !== undefined && merge === now.merge ? now.at : now.at + 1);
        const next = [...kept.slice(-MOST_STEPS), value];
        return { steps: next, at: next.length - 1, merge };
      }),
    undo: () => walk(-1),
    redo: () => walk(1),
    canUndo: at > 0,
    canRedo: at < steps.length - 1,
  };
}
