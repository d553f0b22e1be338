import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Participant } from "@/lib/api/records";
import { ratedMessages } from "@/lib/i18n/rated";

/** A rating after a match, and what the match did to it. */
export function RatingChange({
  rating,
}: {
  rating: NonNullable<Participant["rating"]>;
}): ReactNode {
  const t = useMessages(ratedMessages);
  const { value, change, provisional } = rating;
  return (
    <b className="shrink-0 text-ink tabular-nums">
      {value}
      {provisional && (
        <span title={t.provisional}>
          <span aria-hidden>?</span>
          <span className="sr-only"> ({t.provisional})</span>
        </span>
      )}{" "}
      <span className={change < 0 ? "text-danger" : "text-success"}>
        {change < 0 ? "−" : "+"}
        {Math.abs(change)}
      </span>
    </b>
  );
}
