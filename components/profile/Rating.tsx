import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { profileMessages } from "@/lib/i18n/profile";

type Props = { value: number; provisional?: boolean };

export function Rating({ value, provisional }: Props): ReactNode {
  const t = useMessages(profileMessages);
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
