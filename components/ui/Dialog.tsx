import { useEffect, useId, useRef, type ReactNode } from "react";

type Props = { title: string; onClose(): void; children: ReactNode };

/** A modal card, open while it is rendered. Escape or a tap outside closes it. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      onClick={(event) => event.target === event.currentTarget && onClose()}
      className="m-auto w-[min(26rem,100vw-1.5rem)] max-w-none rounded-2xl border border-brass bg-paper text-ink shadow-box backdrop:bg-scrim"
    >
      <div className="flex flex-col gap-4 p-5">
        <h2 id={titleId} className="font-display text-xl font-bold">
          {title}
        </h2>
        {children}
      </div>
    </dialog>
  );
}
