"use client";

import { Bot, LayoutGrid } from "lucide-react";
import { useRouter } from "next/navigation";
import { Suspense, useState, type ReactNode } from "react";
import type { GameEntry, LooseRules } from "@/components/catalog/contract";
import { gameInfo } from "@/components/catalog/games";
import { gameParts } from "@/components/catalog/parts";
import { GameCard } from "@/components/home/GameCard";
import { ClockChip, type ClockChoice } from "@/components/room/ClockChip";
import { ClockForm } from "@/components/room/ClockForm";
import { JoinLayout, NameForm } from "@/components/room/NameForm";
import { ButtonLink } from "@/components/ui/Button";
import { Fold } from "@/components/ui/Fold";
import { Heading, Page } from "@/components/ui/Page";
import { Switch } from "@/components/ui/Switch";
import { useOnlineOff } from "@/hooks/replies";
import { useMessages } from "@/hooks/useMessages";
import { useRequestId } from "@/hooks/useRequestId";
import { api, type FailureReason } from "@/lib/client/api";
import { appMessages } from "@/lib/i18n/app";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { packPlayMessages } from "@/lib/i18n/packs-play";
import { ratedMessages } from "@/lib/i18n/rated";
import { useMe } from "@/store/me";
import { COMPUTER_PAUSE_MS, useSettings } from "@/store/settings";
import { OnlineOff } from "./notices";

type Props = {
  gameId: string;
  picture: ReactNode;
  /** The link and the name of the pack to take questions from, as the room's rules hold them. */
  pack?: { pack: string; packName: string };
  /** How many of the pack's questions this game can ask. */
  usable?: number;
};

export function NewRoom({ gameId, picture, pack, usable }: Props): ReactNode {
  const packs = useMessages(packPlayMessages);
  const t = useMessages(lobbyMessages);
  const app = useMessages(appMessages);
  const router = useRouter();
  const game = gameInfo(gameId);
  const { RulesForm, RulesChips, initialRules } = gameParts(gameId);
  const settings = useSettings();
  const [chosen, setRules] = useState<LooseRules | null>(null);
  const rules = { ...(chosen ?? initialRules?.(settings, usable)), ...pack };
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
        ...(!game.ownPace && { clock, computerPauseMs: COMPUTER_PAUSE_MS.normal }),
      },
    };
    const reply = await api.post("/api/room/create", { ...plan, id: idFor(plan) });
    if (!reply.ok) return reply.reason;
    router.replace(`/r/${reply.value.code}`);
    return null;
  }

  if (off) return <OnlineOff />;
  const title = game.players === "two" ? app.playFriend : t.gather;
  return (
    <Page title={title}>
      <Heading title={title} hint={t.newHint} />
      <JoinLayout card={<GameCard game={game} picture={picture} short />}>
        <NameForm action={t.create} onIdentified={create}>
          <Fold
            inset
            title={game.ownPace ? t.rules : t.rulesAndClock}
            chips={
              <>
                {RulesChips && <RulesChips rules={rules} />}
                {!game.ownPace && <ClockChip clock={clock} />}
              </>
            }
          >
            {RulesForm && <RulesForm rules={rules} onChange={setRules} />}
            {!game.ownPace && <ClockForm clock={clock} onChange={setClock} />}
          </Fold>
          {pack ? (
            <p className="text-sm text-ink-soft">{packs.unrated}</p>
          ) : (
            <Casual game={game} casual={casual} onChange={setCasual} />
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

type CasualProps = { game: GameEntry; casual: boolean; onChange(casual: boolean): void };

/** The switch with which an account keeps a new room unrated. Guests do not see it. */
function Casual({ game, casual, onChange }: CasualProps): ReactNode {
  const t = useMessages(ratedMessages);
  if (useMe()?.player?.kind !== "account") return null;
  const { RatedHint } = gameParts(game.id);
  const usual = game.ownPace ? t.whatRatesUnclocked : t.whatRates;
  const hint = <Suspense>{RatedHint ? <RatedHint /> : usual}</Suspense>;
  return <Switch label={t.casual} hint={hint} checked={casual} onChange={onChange} />;
}
