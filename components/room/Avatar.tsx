import { Cog, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { roomMessages } from "@/lib/i18n/room";
import type { PlayerView } from "@/lib/rooms/view";

/** A round badge with a player's initial, or an icon for a computer or an unnamed player. */
export function Avatar({
  player,
  className = "",
}: {
  player: Pick<PlayerView, "name" | "kind" | "present">;
  className?: string;
}): ReactNode {
  const { you } = useMessages(roomMessages);
  const Icon = player.kind === "computer" ? Cog : player.name === you && UserRound;
  const [initial] = new Intl.Segmenter().segment(player.name);
  return (
    <span
      aria-hidden
      className={`grid shrink-0 place-items-center overflow-hidden rounded-full border-2 font-display leading-none font-bold uppercase shadow-piece ${player.present ? "border-brass bg-navy text-on-navy" : "border-dashed border-edge bg-sunken text-ink-soft"} ${className}`}
    >
      {Icon ? <Icon className="size-3/5" /> : initial?.segment}
    </span>
  );
}
