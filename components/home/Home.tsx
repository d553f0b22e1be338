"use client";

import { useRef, type ReactNode } from "react";
import { HOME_CARDS } from "@/components/catalog/home";
import { optional } from "@/components/room/optional";
import { Button } from "@/components/ui/Button";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { Toast } from "@/components/ui/Toast";
import { useMessages } from "@/hooks/useMessages";
import { useMyRooms } from "@/hooks/useMyRooms";
import { appMessages } from "@/lib/i18n/app";
import { homeMessages } from "@/lib/i18n/home";
import { useFailure } from "@/store/failure";
import { GameCard } from "./GameCard";
import { JoinByCode } from "./JoinByCode";
import type { Pictures } from "./GameRow";
import { YourGames } from "./YourGames";

type Props = { pictures: Pictures; dailies: Pictures };

export function Home({ pictures, dailies }: Props): ReactNode {
  const t = useMessages(homeMessages);
  const myRooms = useMyRooms();
  const off = myRooms.failure === "multiplayer-unavailable";
  const code = useRef<HTMLInputElement>(null);
  return (
    <Page>
      <Heading title={t.title} hint={off ? t.onlineOff : t.subtitle} />
      {/* On a phone the code's field is below all the games, so this button jumps to it. */}
      <Button
        variant="quiet"
        size="small"
        disabled={off}
        className="-my-3 self-center text-brass-ink underline underline-offset-4 lg:hidden"
        onClick={() => code.current?.focus()}
      >
        {t.joinByCode}
      </Button>
      <div className="grid gap-4 sm:gap-6 lg:grid-cols-[1fr_20rem]">
        <div className="grid min-w-0 content-start gap-4 sm:gap-6 md:grid-cols-2">
          <div className="col-span-full flex gap-2 *:flex-auto sm:gap-6 sm:*:flex-1">
            {HOME_CARDS.map(
              ({ game: { id }, DailyTile }) =>
                DailyTile && <DailyTile key={id} picture={dailies[id]} online={!off} />,
            )}
          </div>
          {HOME_CARDS.map(({ game, Buttons }) => (
            <GameCard key={game.id} game={game} picture={pictures[game.id]}>
              <Buttons game={game} online={!off} more />
            </GameCard>
          ))}
        </div>
        <div className="flex min-w-0 flex-col gap-4 max-md:contents sm:gap-6 md:max-lg:flex-row md:max-lg:*:flex-1">
          <Panel title={off ? t.onlineOff : t.joinTitle}>
            {off ? <p className="text-ink-soft">{t.onlineOffHint}</p> : <JoinByCode ref={code} />}
          </Panel>
          <YourGames {...myRooms} pictures={pictures} />
        </div>
      </div>
      <FailureNotice />
    </Page>
  );
}

const FailureToast = optional<object>(
  async () => (await import("@/components/ui/FailureToast")).FailureToast,
);

/**
 * Shows the latest failure. The server's error texts load on demand, but "offline" cannot wait for
 * a download.
 */
function FailureNotice(): ReactNode {
  const { offline } = useMessages(appMessages);
  const failure = useFailure((state) => state.failure);
  return failure === "offline" ? <Toast>{offline}</Toast> : failure && <FailureToast />;
}
