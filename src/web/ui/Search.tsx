import type { ComponentProps, ReactNode } from 'react';
import { fold } from '../../input/words.ts';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly value: string;
  onChange(text: string): void;
  /** Not called while the box is blank. */
  onEnter(): void;
}

/** A search box over things of which one is to be picked. */
export function Search({ onChange, onEnter, ...rest }: Props): ReactNode {
  return (
    <input
      type="search"
      placeholder="Search"
      enterKeyHint="go"
      {...rest}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
        // A sheet that closes hands the focus back to its button, which the same key would press.
        event.preventDefault();
        if (rest.value.trim() !== '') onEnter();
      }}
    />
  );
}

/** Of what a search has found, the one that Enter picks: that with the very name, or else the only one. */
export function meantBy<Found>(
  text: string,
  found: readonly Found[],
  nameOf: (one: Found) => string,
): Found | undefined {
  return found.find((one) => fold(nameOf(one)) === fold(text)) ?? (found.length === 1 ? found[0] : undefined);
}
