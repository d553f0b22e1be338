import type { ReactNode } from "react";
import { usePackName } from "@/components/questions/source";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import type { Topic as Id } from "@/lib/games/arena/names";
import { arenaNames } from "@/lib/i18n/arena";

/** The name of a lane's topic. In a match on a pack, every lane shows the pack's name. */
export function Topic({ id }: { id: Id }): ReactNode {
  const { topics } = useMessages(arenaNames);
  const packName = usePackName();
  return packName === null ? topics[id] : <Name>{packName}</Name>;
}
