import { Ellipsis, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { versusRoomMessages } from "@/lib/i18n/versus-room";

/** Whether a player has answered. It keeps its place while no round is `open`. */
export function Answered({
  open,
  answered = false,
}: {
  open: boolean;
  answered?: boolean;
}): ReactNode {
  const t = useMessages(versusRoomMessages);
  const Icon = answered ? Lock : Ellipsis;
  return (
    <span
      role="img"
      aria-label={answered ? t.answered : t.notAnswered}
      className={`grid size-5 shrink-0 place-items-center rounded-full ${answered ? "bg-plum-ink text-raised" : "border border-dashed border-edge text-ink-soft"} ${open ? "" : "invisible"}`}
    >
      <Icon className="size-3" strokeWidth={3} />
    </span>
  );
}
