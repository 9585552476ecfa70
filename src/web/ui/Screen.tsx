import { ChevronLeft } from 'lucide-react';
import { memo, type ReactNode, useEffect } from 'react';
import { LinkButton } from './Button.tsx';

interface Props {
  readonly title: string;
  readonly subtitle?: string;
  /** Where the back arrow leads; Home unless given. */
  readonly back?: string;
  /** Icon buttons at the end of the bar. */
  readonly actions?: ReactNode;
  /** Fills the window as a flex column, for a board. Otherwise it is a page that scrolls. */
  readonly full?: boolean;
  readonly className?: string;
  readonly children?: ReactNode;
}

const Bar = memo(function Bar({ title, subtitle, back = '#/', actions }: Props): ReactNode {
  return (
    <header className="screen-bar">
      <LinkButton href={back} tone="quiet" icon={ChevronLeft} className="icon-only" aria-label="Back" />
      <div className="screen-title">
        <h1>{title}</h1>
        {subtitle && <p className="muted">{subtitle}</p>}
      </div>
      {actions}
    </header>
  );
});

export function Screen({ title, subtitle, back, actions, full, className = '', children }: Props): ReactNode {
  useEffect(() => {
    document.title = `${title} · Denizen`;
    return () => {
      document.title = 'Denizen';
    };
  }, [title]);
  return (
    <div className={`screen ${full ? 'full' : ''} ${className}`}>
      <Bar {...{ title, subtitle, back, actions }} />
      <main className={full ? 'screen-full' : 'screen-page'}>
        {full ? children : <div className="stack">{children}</div>}
      </main>
    </div>
  );
}
