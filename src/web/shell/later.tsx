import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';

/** A part of a screen that is fetched when it is first shown, to keep it out of the first load. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Part = lazy(async () => ({ default: await load() }));
  return (props): ReactNode => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}
