import { Cog, Users } from "lucide-react";
import type { ReactNode } from "react";
import { withPack, type ButtonsProps, type ModeGroup } from "@/components/questions/mode";
import { Button, OnlineLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { DUCKIES } from "@/lib/games/arena/names";
import { eachLanguage, messages } from "@/lib/i18n/messages";
import { arenaEntry } from ".";
import { DuckFace } from "./art/Duck";
import { useMatchWithComputers } from "./setup/useMatchWithComputers";

/** The game's usual tagline mentions code, which a pack need not ask about. */
const TEXTS = messages({
  en: {
    name: arenaEntry.texts.en.name,
    tagline: "Pick a duck, answer fast and win your lane.",
    company: "Three against three",
    computers: "Computers",
    friends: "Friends",
  },
  es: {
    name: arenaEntry.texts.es.name,
    tagline: "Elige un pato, responde rápido y gana tu calle.",
    company: "Tres contra tres",
    computers: "Ordenadores",
    friends: "Amigos",
  },
});

function Buttons({ pack, playable }: ButtonsProps): ReactNode {
  const t = useMessages(TEXTS);
  const { busy, open } = useMatchWithComputers(pack);
  return (
    <>
      <Button variant="primary" leaving={busy} disabled={!playable} onClick={() => void open()}>
        <Cog />
        {t.computers}
      </Button>
      <OnlineLink online={playable} href={withPack(`/new/${arenaEntry.id}`, pack)}>
        <Users />
        {t.friends}
      </OnlineLink>
    </>
  );
}

export const packModes: ModeGroup = {
  id: arenaEntry.id,
  texts: arenaEntry.texts,
  modes: [
    {
      id: arenaEntry.id,
      texts: TEXTS,
      company: eachLanguage(TEXTS, ({ company }) => company),
      needs: "choice",
      Picture: () => <DuckFace duckie={DUCKIES[0]} />,
      Buttons,
    },
  ],
};
