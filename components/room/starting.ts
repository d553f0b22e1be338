import type { RoomView } from "@/lib/rooms/view";
import { usualLevel } from "@/store/settings";
import type { RoomSession } from "@/lib/client/session";

/** With every seat needed and `autoStart`, there is nothing for a host to start. */
export function startsItself({ rules, minPlayers, players }: RoomView): boolean {
  return rules.autoStart && minPlayers === players.length;
}

/** Gives the free seats to computers at the host's usual level, and starts. */
export async function startWithComputers({ view, send }: RoomSession): Promise<void> {
  const filled = await send({ type: "fill", computer: usualLevel(view.game) });
  if (filled && !view.rules.autoStart) await send({ type: "start" });
}
