import { Play, SlidersHorizontal, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { ButtonsProps, HomeCard } from "@/components/catalog/contract";
import { Button, ButtonLink, OnlineLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { messages } from "@/lib/i18n/messages";
import { arenaEntry } from ".";
import { useMatchWithComputers } from "./setup/useMatchWithComputers";

const LABELS = messages({
  en: { now: "Play now", friends: "With friends", more: "Set-up and record" },
  es: { now: "Jugar ya", friends: "Con amigos", more: "Ajustes e historial" },
});

export const homeCard: HomeCard = { Buttons: ArenaButtons };

export function ArenaButtons({ online, more }: Omit<ButtonsProps, "game">): ReactNode {
  const t = useMessages(LABELS);
  const { id } = arenaEntry;
  const { busy, open } = useMatchWithComputers(null);
  return (
    <>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,16rem),1fr))] gap-3">
        <Button
          variant="primary"
          size="large"
          leaving={busy}
          disabled={!online}
          onClick={() => void open()}
        >
          <Play className="fill-current" />
          {t.now}
        </Button>
        <OnlineLink online={online} size="large" href={`/new/${id}`}>
          <Users />
          {t.friends}
        </OnlineLink>
      </div>
      {more && online && (
        <ButtonLink
          variant="quiet"
          href={`/${id}`}
          className="mt-2.5 -mb-2 w-full text-brass-light"
        >
          <SlidersHorizontal />
          {t.more}
        </ButtonLink>
      )}
    </>
  );
}
