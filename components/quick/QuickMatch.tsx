"use client";

import { Users } from "lucide-react";
import { useEffect, useId, useState, type ReactNode } from "react";
import type { GameEntry } from "@/components/catalog/contract";
import { gameInfo } from "@/components/catalog/games";
import { GameCard } from "@/components/home/GameCard";
import { Reload } from "@/components/pages/failures";
import { OnlineOff } from "@/components/pages/notices";
import { Avatar } from "@/components/room/Avatar";
import { Button, ButtonLink } from "@/components/ui/Button";
import { FailureToast } from "@/components/ui/FailureToast";
import { Name } from "@/components/ui/Name";
import { Notice } from "@/components/ui/Notice";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { useFailureText } from "@/components/ui/useFailureText";
import { useMessages } from "@/hooks/useMessages";
import { useTrueFor } from "@/hooks/useTrueFor";
import { clockFace } from "@/lib/client/duration";
import { LEVELS, type Level } from "@/lib/games/game";
import { appMessages } from "@/lib/i18n/app";
import { computerNotes, levelNames } from "@/lib/i18n/players";
import { quickMessages } from "@/lib/i18n/quick";
import { roomMessages } from "@/lib/i18n/room";
import { useMe } from "@/store/me";
import { useSettings } from "@/store/settings";
import { useMatchmaking } from "./useMatchmaking";

const OFFER_AFTER_MS = 15_000;

export function QuickMatch({ gameId, picture }: { gameId: string; picture: ReactNode }): ReactNode {
  const t = useMessages(quickMessages);
  const app = useMessages(appMessages);
  const textOf = useFailureText();
  const game = gameInfo(gameId);
  const { trouble, ending, cancel, playComputer } = useMatchmaking(gameId, game.hub ?? "/");
  const offered = useTrueFor(true, OFFER_AFTER_MS, false);
  const hasAccount = useMe()?.player?.kind === "account";

  if (trouble?.failure === "multiplayer-unavailable") return <OnlineOff />;
  if (trouble?.final) {
    return (
      <Notice title={t.failed} hint={textOf(trouble.failure)}>
        <Reload />
        <ButtonLink href="/">{app.home}</ButtonLink>
      </Notice>
    );
  }
  return (
    <Page title={t.title}>
      <Heading title={t.title} hint={t.hint} />
      <div className="grid gap-4 sm:gap-6 md:grid-cols-2 lg:grid-cols-[3fr_2fr]">
        <GameCard game={game} picture={picture} short />
        <Panel className="flex flex-col justify-center gap-4 max-md:order-first">
          <FreeSeat />
          <p className="text-center text-sm text-balance text-ink-soft">
            {t.standard} {hasAccount && t.rated}
          </p>
          <Button disabled={ending} onClick={() => void cancel()}>
            {t.cancel}
          </Button>
          <div role="status" className="empty:-mt-4">
            {trouble ? (
              <p className="text-center font-bold text-danger">{textOf(trouble.failure)}</p>
            ) : (
              offered && <ComputerOffer game={game} busy={ending} onChoose={playComputer} />
            )}
          </div>
        </Panel>
      </div>
      <FailureToast />
    </Page>
  );
}

type Props = { game: GameEntry; busy: boolean; onChoose(level: Level): Promise<void> };

function ComputerOffer({ game, busy, onChoose }: Props): ReactNode {
  const t = useMessages(quickMessages);
  const levels = useMessages(levelNames);
  const { simulated } = useMessages(computerNotes);
  const titleId = useId();
  return (
    <div role="group" aria-labelledby={titleId} className="border-t border-line pt-4 text-center">
      <h2 id={titleId} className="text-lg leading-tight font-bold text-balance">
        {t.offer}
      </h2>
      <p className="text-sm text-ink-soft">{t.stillLooking}</p>
      <div className="mt-3 grid grid-cols-4 gap-2">
        {LEVELS.map((level) => (
          <Button
            key={level}
            variant="primary"
            className="px-1! max-sm:text-sm"
            disabled={busy}
            onClick={() => void onChoose(level)}
          >
            {levels[level]}
          </Button>
        ))}
      </div>
      {game.simulated && <p className="mt-3 text-xs text-ink-soft">{simulated}</p>}
      <ButtonLink variant="quiet" href={`/new/${game.id}`} className="mt-2 -mb-2 w-full">
        <Users />
        {t.invite}
      </ButtonLink>
    </div>
  );
}

const SEAT = "flex min-w-0 flex-col items-center gap-2 font-bold";
const AVATAR = "size-18 text-3xl lg:size-24 lg:text-5xl";

/** Shows the player, the empty seat, and how long the search has taken. */
function FreeSeat(): ReactNode {
  const t = useMessages(quickMessages);
  const { you } = useMessages(roomMessages);
  const name = useSettings((settings) => settings.name) || you;
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const since = Date.now();
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - since) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);

  return (
    <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-2 pt-2">
      <div className={SEAT}>
        <Avatar player={{ name, kind: "guest", present: true }} className={AVATAR} />
        <Name>{name}</Name>
      </div>
      <p
        role="timer"
        aria-label={t.waited}
        className="mb-8 rounded-lg bg-sunken px-2.5 py-1 text-xl font-bold tabular-nums shadow-well"
      >
        {clockFace(1000 * seconds)}
      </p>
      <div className={`${SEAT} text-ink-soft`}>
        <span className="relative">
          <Avatar player={{ name: "?", kind: "guest", present: false }} className={AVATAR} />
          <span className="absolute -inset-1.5 animate-spin rounded-full border-3 border-transparent border-t-brass [animation-duration:2.4s]" />
        </span>
        {t.freeSeat}
      </div>
    </div>
  );
}
