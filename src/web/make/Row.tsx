import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  readonly icon?: LucideIcon;
  readonly title: string;
  readonly caption: string;
  readonly href: string;
  readonly badge?: string;
  readonly faulty?: boolean;
  /** Buttons at the end of the row. */
  readonly children?: ReactNode;
}

/** One file or monster in a `make-rows` list. */
export function Row({ icon: Icon, title, caption, href, badge, faulty, children }: Props): ReactNode {
  return (
    <li>
      <a href={href}>
        {Icon && <Icon className="make-icon" size={40} aria-hidden />}
        <span className="grow">
          <b>{title}</b>
          {(faulty || badge) && (
            <span className="make-badge" data-faulty={faulty || undefined}>
              {faulty ? 'Unfinished' : badge}
            </span>
          )}
          <span className="muted">{caption}</span>
        </span>
      </a>
      {children}
    </li>
  );
}
