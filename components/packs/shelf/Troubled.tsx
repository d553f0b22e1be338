import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { packMessages } from "@/lib/i18n/packs";
import { Remarks } from "../preview/Remarks";
import type { Trouble } from "./useReading";

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Why a file gave no question. */
export function Troubled({ trouble }: { trouble: Trouble }): ReactNode {
  const t = useMessages(packMessages);
  return (
    <div
      ref={reveal}
      role="alert"
      className="scroll-my-3 rounded-2xl border-2 border-danger bg-wrong-wash px-4 py-3"
    >
      <p className="flex gap-2 font-bold wrap-anywhere">
        <TriangleAlert className="shrink-0 text-danger" />
        <span>
          {t.notRead}
          {trouble.fileName && ": "}
          <bdi>{trouble.fileName}</bdi>
        </span>
      </p>
      {"text" in trouble ? (
        <p className="mt-1">{trouble.text}</p>
      ) : (
        <Remarks label={t.notRead} remarks={trouble.problems} />
      )}
    </div>
  );
}
