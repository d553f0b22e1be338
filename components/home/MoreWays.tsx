import { GraduationCap, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import type { GameListing } from "@/components/catalog/contract";
import { ButtonLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { clearFinishedRoom, slotOf } from "@/store/localRooms";

/** What only some games offer. */
export function MoreWays({ game: { id, passAndPlay, teaches } }: { game: GameListing }): ReactNode {
  const t = useMessages(appMessages);
  return (
    <div className="mt-2.5 -mb-2 flex justify-center text-brass-light *:grow *:px-2 empty:hidden">
      {passAndPlay && (
        <ButtonLink
          variant="quiet"
          href={`/pass/${id}`}
          onClick={() => clearFinishedRoom(slotOf(id, true))}
        >
          <Smartphone />
          {t.passAndPlay}
        </ButtonLink>
      )}
      {teaches && (
        <ButtonLink variant="quiet" href={`/learn/${id}`}>
          <GraduationCap />
          {t.tutorial}
        </ButtonLink>
      )}
    </div>
  );
}
