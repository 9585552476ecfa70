import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './Button.tsx';

interface Props {
  readonly title: string;
  readonly children: ReactNode;
  onClose(): void;
}

/** A modal that is open for as long as it is rendered. Escape and a tap outside close it. */
export function Sheet({ title, children, onClose }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing it before it is removed hands the focus back.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className="sheet"
      aria-labelledby={id}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onMouseDown={(event) => event.target === dialog.current && onClose()}
    >
      <div className="sheet-bar">
        <h2 id={id} className="grow">
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className="sheet-body stack">{children}</div>
    </dialog>
  );
}
