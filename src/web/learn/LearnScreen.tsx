import type { ReactNode } from 'react';
import { Screen } from '../ui/Screen.tsx';

// TODO: placeholder
export function LearnScreen(): ReactNode {
  return <Screen title="Learn" />;
}
