import type { ReactNode } from 'react';
import { Screen } from '../ui/Screen.tsx';

// TODO: placeholder
export function MakeScreen(): ReactNode {
  return <Screen title="Make" />;
}
