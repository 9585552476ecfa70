import type { ReactNode } from 'react';
import { Screen } from '../ui/Screen.tsx';

// TODO: placeholder
export function AskScreen(): ReactNode {
  return <Screen title="Ask" />;
}
