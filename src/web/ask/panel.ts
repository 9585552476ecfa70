import type { Problem } from '../../input/error.ts';
import type { Draft } from '../editor/draft.ts';

/** What each tab beside the board is given. */
export interface PanelProps {
  readonly draft: Draft;
  readonly problems: readonly Problem[];
  /** Changes in a row with the same `merge` key are undone as one. */
  onChange(draft: Draft, merge?: string): void;
}
