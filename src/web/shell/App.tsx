import { type ComponentType, lazy, type ReactNode, Suspense, useLayoutEffect } from 'react';
import { HomeScreen } from '../home/HomeScreen.tsx';
import { Toasts } from '../ui/toast.tsx';
import { Faults } from './Faults.tsx';
import { useRoute } from './route.ts';
import { StorageNotice } from './StorageNotice.tsx';
import { useTheme } from './scheme.ts';
import { UpdateNotice } from './UpdateNotice.tsx';

const SCREENS = new Map<string | undefined, ComponentType>([
  ['ask', lazy(async () => ({ default: (await import('../ask/AskScreen.tsx')).AskScreen }))],
  ['make', lazy(async () => ({ default: (await import('../make/MakeScreen.tsx')).MakeScreen }))],
  ['learn', lazy(async () => ({ default: (await import('../learn/LearnScreen.tsx')).LearnScreen }))],
  ['start', lazy(async () => ({ default: (await import('../start/StartScreen.tsx')).StartScreen }))],
  ['try', lazy(async () => ({ default: (await import('../start/TryScreen.tsx')).TryScreen }))],
  ['open', lazy(async () => ({ default: (await import('../start/LinkScreen.tsx')).LinkScreen }))],
  ['play', lazy(async () => ({ default: (await import('../play/PlayScreen.tsx')).PlayScreen }))],
]);

export function App(): ReactNode {
  const route = useRoute();
  const [theme] = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const Current = SCREENS.get(route[0]) ?? HomeScreen;
  return (
    <>
      <StorageNotice />
      <UpdateNotice />
      <Faults page={route}>
        <Suspense fallback={<img className="loading" src="./icon.svg" alt="Loading" />}>
          <Current />
        </Suspense>
      </Faults>
      <Toasts />
    </>
  );
}
