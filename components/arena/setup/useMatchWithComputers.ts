import { useComputerRoom } from "@/hooks/useComputerRoom";
import { gameSettings } from "@/store/settings";
import { arenaEntry } from "..";
import { usualSetup } from "./choices";

const OTHER_SEATS = 5;

/** `pack` is the link of a pack to deal from. */
export function useMatchWithComputers(pack: string | null): ReturnType<typeof useComputerRoom> {
  const { id } = arenaEntry;
  return useComputerRoom((settings) => ({
    game: id,
    rules: { ...usualSetup(settings), ...(pack !== null && { pack }) },
    computers: Array.from({ length: OTHER_SEATS }, () => gameSettings(settings, id).level),
  }));
}
