import { Cog, Play, Users, Zap } from "lucide-react";
import type { ReactNode } from "react";
import {
  withPack,
  type ButtonsProps,
  type ModeGroup,
  type Mode,
} from "@/components/questions/mode";
import { Button, ButtonLink, OnlineLink } from "@/components/ui/Button";
import { useComputerRoom } from "@/hooks/useComputerRoom";
import { useMessages } from "@/hooks/useMessages";
import type { SoloMode } from "@/lib/games/versus/wire";
import { eachLanguage } from "@/lib/i18n/messages";
import { hubMessages } from "@/lib/i18n/versus-hub";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { gameSettings } from "@/store/settings";
import { Emblem } from "./art/Emblem";
import { chosenTopics } from "./choices";
import { PARTY, DUELS, versusEntry, type RoomMode } from ".";
import { matchInProgress, useSoloMatches } from "./soloMatches";

function solo(id: SoloMode, needs: Mode["needs"]): Mode {
  function Buttons({ pack, playable }: ButtonsProps): ReactNode {
    const t = useMessages(hubMessages);
    const begun = useSoloMatches((matches) => matchInProgress(matches, id, pack));
    return (
      <OnlineLink online={playable} variant="primary" href={withPack(`/versus/${id}`, pack)}>
        <Play className="fill-current" />
        {begun ? t.resume : t.play}
      </OnlineLink>
    );
  }
  return {
    id,
    texts: eachLanguage(soloMessages, ({ modes }) => modes[id]),
    company: eachLanguage(hubMessages, ({ alone }) => alone),
    needs,
    Picture: () => <Emblem mode={id} />,
    Buttons,
  };
}

function duel({ id, texts }: RoomMode): Mode {
  function Buttons({ pack, playable }: ButtonsProps): ReactNode {
    const t = useMessages(hubMessages);
    const { busy, open } = useComputerRoom((settings) => ({
      game: id,
      rules: pack === null ? chosenTopics(settings) : { pack },
      computers: [gameSettings(settings, versusEntry.id).level],
    }));
    return (
      <>
        <Button variant="primary" leaving={busy} disabled={!playable} onClick={() => void open()}>
          <Cog />
          {t.computer}
        </Button>
        <OnlineLink online={playable} href={withPack(`/new/${id}`, pack)}>
          <Users />
          {t.friend}
        </OnlineLink>
        {pack === null && (
          <ButtonLink className="w-full" href={`/quick/${id}`}>
            <Zap />
            {t.quickMatch}
          </ButtonLink>
        )}
      </>
    );
  }
  return {
    id,
    texts,
    company: eachLanguage(hubMessages, ({ pair }) => pair),
    needs: id === "precision-duel" ? "number" : "choice",
    Picture: () => <Emblem mode={id} />,
    Buttons,
  };
}

function Host({ pack }: ButtonsProps): ReactNode {
  return (
    <ButtonLink variant="primary" href={withPack(`/new/${PARTY.id}`, pack)}>
      <Users />
      {useMessages(hubMessages).host}
    </ButtonLink>
  );
}

const party: Mode = {
  ...PARTY,
  company: eachLanguage(hubMessages, ({ crowd }) => crowd),
  needs: null,
  Picture: () => <Emblem mode={PARTY.id} />,
  Buttons: Host,
};

/** The cards of the six games, for the hub and for a pack's page. */
export const packModes: ModeGroup = {
  id: versusEntry.id,
  texts: versusEntry.texts,
  modes: [solo("survival", "choice"), solo("precision", "number"), party, ...DUELS.map(duel)],
};
