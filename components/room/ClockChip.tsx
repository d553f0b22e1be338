import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { Chip } from "@/components/ui/Chip";
import { useMessages } from "@/hooks/useMessages";
import { totalTime, shortDuration } from "@/lib/client/duration";
import { clockMessages } from "@/lib/i18n/room";

export type ClockChoice =
  | { type: "turn"; seconds: number }
  | { type: "total"; seconds: number; incrementSeconds: number }
  | null;

export function ClockChip({ clock }: { clock: ClockChoice }): ReactNode {
  const t = useMessages(clockMessages);
  return (
    <Chip>
      <Timer />
      {clock === null && t.none}
      {clock?.type === "turn" && t.perTurn(shortDuration(clock.seconds))}
      {clock?.type === "total" && totalTime(clock)}
    </Chip>
  );
}
