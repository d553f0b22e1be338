import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { ratedMessages } from "@/lib/i18n/rated";

type Props = { value: number; provisional?: boolean };

export function Rating({ value, provisional }: Props): ReactNode {
  const t = useMessages(ratedMessages);
  return (
    <span className="tabular-nums">
      {value}
      {provisional && (
        <>
          <span aria-hidden title={t.provisional}>
            ?
          </span>
          <span className="sr-only"> ({t.provisional})</span>
        </>
      )}
    </span>
  );
}

export function signed(change: number): string {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}
