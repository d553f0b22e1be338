import type { ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";
import { useMessages } from "@/hooks/useMessages";
import type { FailureReason } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { Button } from "./Button";
import { useFailureText } from "./useFailureText";

type Props = { failure: FailureReason | null; again(): void };

/** In place of a list that has not come: its outline, or why not and a way to try again. */
export function Pending({ failure, again }: Props): ReactNode {
  const t = useMessages(appMessages);
  const textOf = useFailureText();
  if (failure) {
    return (
      <Vacant upset text={textOf(failure)}>
        <Button onClick={again}>{t.retry}</Button>
      </Vacant>
    );
  }
  return (
    <div role="status" className="flex animate-late flex-col gap-2">
      <span className="sr-only">{t.loading}</span>
      {["", "opacity-70", "opacity-40"].map((fade) => (
        <div key={fade} className={`h-16 rounded-xl bg-sunken ${fade}`} />
      ))}
    </div>
  );
}

type VacantProps = { text: string; upset?: boolean; children?: ReactNode };

/** A part of a screen with nothing to show. Its children are the ways forward. */
export function Vacant({ text, upset, children }: VacantProps): ReactNode {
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
