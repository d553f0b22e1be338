import { Cog } from "lucide-react";
import type { ReactNode } from "react";
import type { PlayerView } from "@/lib/rooms/view";

/** A player's counter, stamped with their initial. */
export function Avatar({
  player,
  className = "",
}: {
  player: Pick<PlayerView, "name" | "kind" | "present">;
  className?: string;
}): ReactNode {
  const [initial] = new Intl.Segmenter().segment(player.name);
  return (
    <span
      aria-hidden
      className={`grid shrink-0 place-items-center overflow-hidden rounded-full border-2 font-display leading-none font-bold uppercase shadow-piece ${player.present ? "border-brass bg-lid text-on-lid" : "border-dashed border-edge bg-sunken text-ink-soft"} ${className}`}
    >
      {player.kind === "computer" ? <Cog className="size-3/5" /> : initial?.segment}
    </span>
  );
}
