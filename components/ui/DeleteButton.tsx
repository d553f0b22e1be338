import { Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "./Button";
import { Confirm } from "./Dialog";

type Props = {
  texts: { delete: string; deleteTitle: string; cancel: string };
  className?: string;
  /** Deletes the thing and leaves its page. It resolves to null, or to the text of a failure. */
  onDelete(): Promise<string | null>;
  /** Says what will be lost. */
  children: ReactNode;
};

/** A button that asks before it deletes what its page is about. */
export function DeleteButton({ texts, className = "", onDelete, children }: Props): ReactNode {
  const [asking, setAsking] = useState<{ busy?: boolean; failure?: string } | null>(null);

  async function remove(): Promise<void> {
    setAsking({ busy: true });
    const failure = await onDelete();
    if (failure !== null) setAsking({ failure });
  }

  return (
    <>
      <Button variant="quiet" className={`text-danger ${className}`} onClick={() => setAsking({})}>
        <Trash2 />
        {texts.delete}
      </Button>
      {asking && (
        <Confirm
          title={texts.deleteTitle}
          yes={texts.delete}
          no={texts.cancel}
          busy={asking.busy}
          onYes={() => void remove()}
          onNo={() => setAsking(null)}
        >
          <p>{children}</p>
          {asking.failure && (
            <p role="alert" className="font-bold text-danger">
              {asking.failure}
            </p>
          )}
        </Confirm>
      )}
    </>
  );
}
