import type { ReactNode } from "react";
import type { GameRecord } from "./contract";

export function Badge({ game, className }: { game: GameRecord; className: string }): ReactNode {
  return (
    <span className={`block shrink-0 overflow-hidden rounded-lg ${className}`}>
      <game.Badge className="size-full" />
    </span>
  );
}
