import { Cog, Play, Users } from "lucide-react";
import type { ReactNode } from "react";
import { DuckFace } from "@/components/arena/art/DuckFace";
import { arenaListing } from "@/components/arena/listing";
import { usualSetup } from "@/components/arena/setup/choices";
import { ComputerLevel } from "@/components/room/ComputerLevel";
import { Button } from "@/components/ui/Button";
import { Chip } from "@/components/ui/Chip";
import { Fold } from "@/components/ui/Fold";
import { OnlineLink } from "@/components/ui/OnlineLink";
import { Emblem } from "@/components/versus/art/Emblem";
import { partyListing, VERSUS_DUELS, versusListing } from "@/components/versus/listing";
import { useComputerRoom } from "@/hooks/useComputerRoom";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { SharedPack } from "@/lib/api/packs";
import { lackFor } from "@/lib/client/packs/needs";
import { DUCKIES } from "@/lib/games/arena/names";
import { missingKind } from "@/lib/i18n/pack-errors";
import { ownPackMessages } from "@/lib/i18n/packs-own";
import { packPlayMessages } from "@/lib/i18n/packs-play";
import { computerNotes, levelNames } from "@/lib/i18n/players";
import { hubMessages } from "@/lib/i18n/quiz-hub";
import { soloMessages } from "@/lib/i18n/quiz-solo";
import { gameSettings, useSettings } from "@/store/settings";
import { matchInProgress, useSoloMatches } from "@/store/soloMatches";
import { Way } from "./Way";

const ALONE = ["survival", "precision"] as const;
const ARENA_COMPUTERS = 5;

/** Every game that can deal from a pack. They all go by its link, which any player may use. */
export function Ways({ pack, link }: { pack: SharedPack; link: string }): ReactNode {
  const t = useMessages(ownPackMessages);
  const { unrated } = useMessages(packPlayMessages);
  const hub = useMessages(hubMessages);
  const { modes } = useMessages(soloMessages);
  const missing = useMessages(missingKind);
  const locale = useLocale();
  const matches = useSoloMatches();

  function lackOf(game: string): string | null {
    const kind = lackFor(game, pack);
    return kind && missing[kind];
  }

  function room({ id, texts }: typeof partyListing, company: string): ReactNode {
    const lack = lackOf(id);
    const [isParty, isArena] = [id === partyListing.id, id === arenaListing.id];
    const { name, tagline } = texts[locale];
    return (
      <Way
        key={id}
        {...{ name, company, lack }}
        line={isArena ? t.arenaLine : tagline}
        picture={isArena ? <DuckFace duckie={DUCKIES[0]} /> : <Emblem mode={id} />}
      >
        {!isParty && <Computers game={id} link={link} disabled={lack !== null} />}
        <OnlineLink
          online={!lack}
          variant={isParty ? "primary" : "secondary"}
          href={`/new/${id}?pack=${link}`}
        >
          <Users />
          {isParty ? hub.host : isArena ? t.friends : hub.friend}
        </OnlineLink>
      </Way>
    );
  }

  return (
    <div className="@container flex min-w-0 flex-col gap-4">
      <div className="grid gap-4 @xl:grid-cols-2 @4xl:grid-cols-3">
        {room(partyListing, hub.crowd)}
        {ALONE.map((id) => (
          <Way
            key={id}
            {...modes[id]}
            company={hub.alone}
            lack={lackOf(id)}
            picture={<Emblem mode={id} />}
          >
            <OnlineLink online={!lackOf(id)} variant="primary" href={`/versus/${id}?pack=${link}`}>
              <Play className="fill-current" />
              {matchInProgress(matches, id, link) ? hub.resume : hub.play}
            </OnlineLink>
          </Way>
        ))}
        {VERSUS_DUELS.map((duel) => room(duel, hub.pair))}
        {room(arenaListing, t.teams)}
        <div className="self-start @4xl:col-span-2">
          <Levels />
          <p className="mt-3 text-center text-sm text-ink-soft">{unrated}</p>
        </div>
      </div>
    </div>
  );
}

function Computers(props: { game: string; link: string; disabled: boolean }): ReactNode {
  const t = useMessages(hubMessages);
  const { game, link, disabled } = props;
  const isArena = game === arenaListing.id;
  const { busy, open } = useComputerRoom((settings) => ({
    game,
    rules: { ...(isArena && usualSetup(settings)), pack: link },
    computers: Array.from(
      { length: isArena ? ARENA_COMPUTERS : 1 },
      () => gameSettings(settings, isArena ? game : versusListing.id).level,
    ),
  }));
  return (
    <Button variant="primary" disabled={busy || disabled} onClick={() => void open()}>
      <Cog />
      {t.computer}
    </Button>
  );
}

function Levels(): ReactNode {
  const t = useMessages(ownPackMessages);
  const levels = useMessages(levelNames);
  const { simulated } = useMessages(computerNotes);
  const locale = useLocale();
  const settings = useSettings();
  const boxes = [versusListing, arenaListing].map(({ id, texts }) => ({ id, ...texts[locale] }));
  return (
    <Fold
      title={t.computers}
      chips={boxes.map(({ id, name }) => (
        <Chip key={id}>
          {name}: {levels[gameSettings(settings, id).level]}
        </Chip>
      ))}
    >
      {boxes.map(({ id, name }) => (
        <ComputerLevel key={id} gameId={id} label={name} note={simulated} />
      ))}
    </Fold>
  );
}
