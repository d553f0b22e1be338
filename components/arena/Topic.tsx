import type { ReactNode } from "react";
import { usePackName } from "@/components/questions/source";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import type { Topic as Id } from "@/lib/games/arena/names";
import { arenaNames } from "@/lib/i18n/arena";

/** What a lane asks about. With a pack, that is the pack in every lane. */
export function Topic({ id }: { id: Id }): ReactNode {
  const { topics } = useMessages(arenaNames);
  const packName = usePackName();
  return packName === null ? topics[id] : <Name>{packName}</Name>;
}
