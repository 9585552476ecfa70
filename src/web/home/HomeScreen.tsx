import type { ReactNode } from 'react';
import { Screen } from '../ui/Screen.tsx';

export function HomeScreen(): ReactNode {
  return <Screen title="Denizen" />;
}
