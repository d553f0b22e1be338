import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import { clockFace } from "@/lib/client/duration";
import { entryMessages } from "@/lib/i18n/entry";

/** How long until the server will listen again. Only its first words are announced. */
export function Wait({ until }: { until: number }): ReactNode {
  const t = useMessages(entryMessages);
  const left = useTimeLeft(until, Date.now);
  return (
    left > 0 && (
      <p className="font-bold text-danger">
        <span role="alert">{t.tooSoon}</span> <span role="timer">{t.retryIn(clockFace(left))}</span>
      </p>
    )
  );
}
