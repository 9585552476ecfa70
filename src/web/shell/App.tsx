import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { HomeScreen } from '../home/HomeScreen.tsx';
import { Toasts } from '../ui/toast.tsx';
import { useRoute } from './route.ts';

const SCREENS = new Map<string | undefined, ComponentType>([
  ['ask', lazy(async () => ({ default: (await import('../ask/AskScreen.tsx')).AskScreen }))],
  ['make', lazy(async () => ({ default: (await import('../make/MakeScreen.tsx')).MakeScreen }))],
  ['learn', lazy(async () => ({ default: (await import('../learn/LearnScreen.tsx')).LearnScreen }))],
]);

export function App(): ReactNode {
  const [name] = useRoute();
  const Current = SCREENS.get(name) ?? HomeScreen;
  return (
    <>
      <Suspense>
        <Current />
      </Suspense>
      <Toasts />
    </>
  );
}
