"use client";

import { Bot, LayoutGrid } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import type { LooseRules } from "@/components/catalog/contract";
import { gameBox } from "@/components/catalog/games";
import { GameCard } from "@/components/home/GameCard";
import { ClockChip, type ClockChoice } from "@/components/room/ClockChip";
import { Casual, ClockForm } from "@/components/room/ClockForm";
import { JoinLayout, NameForm } from "@/components/room/NameForm";
import { ButtonLink } from "@/components/ui/Button";
import { Fold } from "@/components/ui/Fold";
import { Heading, Page } from "@/components/ui/Page";
import { useOnlineOff } from "@/hooks/replies";
import { useMessages } from "@/hooks/useMessages";
import { useRequestId } from "@/hooks/useRequestId";
import { api, type FailureReason } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { packPlayMessages } from "@/lib/i18n/packs-play";
import { COMPUTER_PAUSE_MS, useSettings } from "@/store/settings";
import { OnlineOff } from "./notices";

type Props = {
  gameId: string;
  /** The rules that name a pack: its link, and what it is called. */
  pack?: { pack: string; packName: string };
};

export function NewRoom({ gameId, pack }: Props): ReactNode {
  const packs = useMessages(packPlayMessages);
  const t = useMessages(lobbyMessages);
  const app = useMessages(appMessages);
  const router = useRouter();
  const box = gameBox(gameId);
  const settings = useSettings();
  const [chosen, setRules] = useState<LooseRules | null>(null);
  const rules = { ...(chosen ?? box.usualRules?.(settings)), ...pack };
  const [clock, setClock] = useState<ClockChoice>(null);
  const [casual, setCasual] = useState(false);
  const off = useOnlineOff();
  const idFor = useRequestId();

  async function create(): Promise<FailureReason | null> {
    const plan = {
      game: gameId,
      rules: {
        ...rules,
        casual,
        ...(!box.ownPace && { clock, computerPauseMs: COMPUTER_PAUSE_MS.normal }),
      },
    };
    const reply = await api.post("/api/room/create", { ...plan, id: idFor(plan) });
    if (!reply.ok) return reply.reason;
    router.replace(`/r/${reply.value.code}`);
    return null;
  }

  if (off) return <OnlineOff />;
  const title = box.televised || box.TeamSeats ? t.gather : app.playFriend;
  return (
    <Page title={title}>
      <Heading title={title} hint={t.newHint} />
      <JoinLayout lid={<GameCard game={box} picture={<box.Art className="size-full" />} short />}>
        <NameForm action={t.create} onIdentified={create}>
          <Fold
            inset
            title={box.ownPace ? t.rules : t.rulesAndClock}
            chips={
              <>
                <box.RulesChips rules={rules} />
                {!box.ownPace && <ClockChip clock={clock} />}
              </>
            }
          >
            <box.RulesForm rules={rules} onChange={setRules} />
            {!box.ownPace && <ClockForm clock={clock} onChange={setClock} />}
          </Fold>
          {pack ? (
            <p className="text-sm text-ink-soft">{packs.unrated}</p>
          ) : (
            <Casual box={box} casual={casual} onChange={setCasual} />
          )}
        </NameForm>
        <ButtonLink variant="quiet" href={pack ? `/p/${pack.pack}` : "/bots"} className="-mb-2">
          {pack ? <LayoutGrid /> : <Bot />}
          {pack ? packs.otherWays : t.orBot}
        </ButtonLink>
      </JoinLayout>
    </Page>
  );
}
