"use client";

import type { ReactNode } from "react";
import { ArenaButtons } from "@/components/arena/Buttons";
import { arenaListing } from "@/components/arena/listing";
import type { Pictures } from "@/components/catalog/contract";
import { LISTINGS } from "@/components/catalog/listings";
import { DailyPuzzleTile, DailyRoundTile } from "@/components/daily/tiles";
import { ToPacks } from "@/components/packs/play/ToPacks";
import { Heading, Page } from "@/components/ui/Page";
import { Panel } from "@/components/ui/Panel";
import { VersusButtons } from "@/components/versus/Buttons";
import { versusListing } from "@/components/versus/listing";
import { useMessages } from "@/hooks/useMessages";
import { useMyRooms } from "@/hooks/useMyRooms";
import { homeMessages } from "@/lib/i18n/home";
import { noticeMessages } from "@/lib/i18n/notices";
import { JoinByCode } from "./JoinByCode";
import { Lid } from "./Lid";
import { MoreWays } from "./MoreWays";
import { PlayButtons } from "./PlayButtons";
import { Refusal } from "./Refusal";
import { YourGames } from "./YourGames";

type Props = { pictures: Pictures; dailies: Record<"puzzle" | "round", ReactNode> };

export function Home({ pictures, dailies }: Props): ReactNode {
  const t = useMessages(homeMessages);
  const notices = useMessages(noticeMessages);
  const { reply, retry } = useMyRooms();
  const off = reply?.ok === false && reply.reason === "multiplayer-unavailable";
  return (
    <Page>
      <Heading title={t.title} hint={t.subtitle} />
      <div className="grid gap-4 sm:gap-6 lg:grid-cols-[1fr_20rem]">
        <div className="grid min-w-0 content-start gap-4 sm:gap-6 md:grid-cols-2">
          <div className="col-span-full flex gap-2 *:flex-1 sm:gap-6">
            <DailyPuzzleTile picture={dailies.puzzle} />
            {!off && <DailyRoundTile picture={dailies.round} />}
          </div>
          {LISTINGS.map((game) => (
            <Lid key={game.id} game={game} picture={pictures[game.id]}>
              <PlayButtons gameId={game.id} online={!off} />
              <MoreWays game={game} />
            </Lid>
          ))}
          <Lid game={versusListing} picture={pictures[versusListing.id]}>
            <VersusButtons online={!off} />
            {!off && <ToPacks variant="quiet" className="mt-2.5 -mb-2 w-full text-brass-light" />}
          </Lid>
          <Lid game={arenaListing} picture={pictures[arenaListing.id]}>
            <ArenaButtons online={!off} more />
          </Lid>
        </div>
        <div className="flex min-w-0 flex-col gap-4 max-md:contents sm:gap-6 md:max-lg:flex-row md:max-lg:*:flex-1">
          <Panel title={off ? notices.onlineOff : t.joinTitle}>
            {off ? <p className="text-ink-soft">{notices.onlineOffHint}</p> : <JoinByCode />}
          </Panel>
          <YourGames reply={reply} retry={retry} pictures={pictures} />
        </div>
      </div>
      <Refusal />
    </Page>
  );
}
