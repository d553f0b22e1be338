import { X } from "lucide-react";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { Button, IconButton } from "./Button";
import { NoticeSlot } from "./NoticeSlot";

type Props = { title: string; wide?: boolean; onClose(): void; children: ReactNode };

/** A modal card, open while it is rendered. Escape or a tap outside closes it. */
export function Dialog({ title, wide = false, onClose, children }: Props): ReactNode {
  const t = useMessages(appMessages);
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
      className={`m-auto w-[calc(100vw-1.5rem)] rounded-2xl border border-brass bg-paper text-left text-base font-normal text-ink shadow-box backdrop:bg-scrim ${wide ? "max-w-3xl" : "max-w-md"}`}
    >
      <div className="sticky top-0 z-10 flex items-center justify-between gap-2 bg-paper py-2 pr-2 pl-5">
        <h2 id={titleId} className="font-display text-xl font-bold">
          {title}
        </h2>
        <IconButton label={t.close} onClick={onClose}>
          <X />
        </IconButton>
        {/* A modal dialog makes the page behind it inert, so it needs its own slot for notices. */}
        <NoticeSlot className="fixed top-0.5 right-16 left-11 h-9 max-w-80 sm:left-16" />
      </div>
      <div className="flex flex-col gap-4 px-5 pt-1 pb-5">{children}</div>
    </dialog>
  );
}

/** The footer of a long dialog, which stays in sight while the rest scrolls. */
export function DialogFoot({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="sticky bottom-0 -mb-5 flex flex-col gap-2 bg-paper pt-1 pb-5">{children}</div>
  );
}

type ConfirmProps = {
  title: string;
  yes: string;
  no: string;
  busy?: boolean;
  onYes(): void;
  onNo(): void;
  children: ReactNode;
};

/** A dialog that asks for confirmation before something is lost. */
export function Confirm({ title, yes, no, busy, onYes, onNo, children }: ConfirmProps): ReactNode {
  return (
    <Dialog title={title} onClose={onNo}>
      {children}
      <div className="flex flex-wrap gap-3 *:flex-auto">
        <Button onClick={onNo}>{no}</Button>
        <Button variant="danger" disabled={busy} onClick={onYes}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
