import { usualLevel } from "@/store/settings";
import type { RoomSession } from "@/lib/client/session";

/** Gives the free seats to computers at the host's usual level, and starts. */
export async function startWithComputers({ view, send }: RoomSession): Promise<void> {
  const filled = await send({ type: "fill", computer: usualLevel(view.game) });
  if (filled && !view.rules.autoStart) await send({ type: "start" });
}
