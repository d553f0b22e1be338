import type { ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";
import { useMessages } from "@/hooks/useMessages";
import type { FailureReason } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { Button } from "./Button";
import { useFailureText } from "./useFailureText";

type Props = { failure: FailureReason | null; again(): void };

/** Stands in for a list that has not loaded: a skeleton, or the failure with a retry button. */
export function Pending({ failure, again }: Props): ReactNode {
  const t = useMessages(appMessages);
  const textOf = useFailureText();
  if (failure) {
    return (
      <EmptyState upset text={textOf(failure)}>
        <Button onClick={again}>{t.retry}</Button>
      </EmptyState>
    );
  }
  return <Skeleton />;
}

export function Skeleton(): ReactNode {
  const t = useMessages(appMessages);
  return (
    <div role="status" className="flex animate-late flex-col gap-2">
      <span className="sr-only">{t.loading}</span>
      {["", "opacity-70", "opacity-40"].map((fade) => (
        <div key={fade} className={`h-16 rounded-xl bg-sunken ${fade}`} />
      ))}
    </div>
  );
}

type EmptyStateProps = { text: string; upset?: boolean; children?: ReactNode };

/** A part of a screen that has nothing to show. Its children are the actions on offer. */
export function EmptyState({ text, upset, children }: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-3 py-4 text-center">
      <StillLife upset={upset} className="w-44" />
      <p role={upset ? "alert" : "status"} className="max-w-sm text-balance text-ink-soft">
        {text}
      </p>
      {children}
    </div>
  );
}
