import type { ReactNode } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

type Props = {
  title: string;
  yes: string;
  no: string;
  busy?: boolean;
  onYes(): void;
  onNo(): void;
  children: ReactNode;
};

/** Asks before something is lost. */
export function Confirm({ title, yes, no, busy, onYes, onNo, children }: Props): ReactNode {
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
