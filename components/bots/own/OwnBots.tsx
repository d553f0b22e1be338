"use client";

import { useState, type ReactNode } from "react";
import { AccountsOff } from "@/components/account/AccountsOff";
import { Identified } from "@/components/account/Identified";
import { Outside } from "@/components/account/Outside";
import type { Outcome } from "@/components/account/problems";
import { ButtonLink } from "@/components/ui/Button";
import { Heading, Page } from "@/components/ui/Page";
import { Panel } from "@/components/ui/Panel";
import { Pending, EmptyState } from "@/components/ui/Pending";
import { useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import type { MeReply } from "@/lib/api/account";
import type { BotTokenReply } from "@/lib/api/bots";
import { api } from "@/lib/client/api";
import { ownBotMessages } from "@/lib/i18n/own-bots";
import { accountOf } from "@/store/me";
import { Reference, Stale } from "../parts";
import { BotCard } from "./BotCard";
import { NameForm } from "./NameForm";
import { Token } from "./Token";

/** Often enough for a bot that has just been started to light up. */
const REFRESH = { live: true, againInMs: () => 5000 };

export function OwnBots(): ReactNode {
  const t = useMessages(ownBotMessages);

  function screen(me: MeReply): ReactNode {
    const account = accountOf(me);
    if (account) return <Workshop key={account.id} />;
    return me.accounts === "ready" ? (
      <Outside {...t.outside} open />
    ) : (
      <AccountsOff why={me.accounts} />
    );
  }

  return <Identified title={t.title}>{screen}</Identified>;
}

function Workshop(): ReactNode {
  const t = useMessages(ownBotMessages);
  const { value, ...asking } = useReply("/api/bots", {}, REFRESH);
  /** Apart from the list, as no failure of that may lose a token that cannot be shown again. */
  const [tokens, setTokens] = useState<BotTokenReply[]>([]);

  function showToken(id: string, issued?: BotTokenReply): void {
    setTokens((all) => [...(issued ? [issued] : []), ...all.filter(({ bot }) => bot.id !== id)]);
  }

  async function create(name: string): Promise<Outcome> {
    const reply = await api.post("/api/bots", { name });
    if (reply.ok) showToken(reply.value.bot.id, reply.value);
    asking.again();
    return reply;
  }

  return (
    <Page title={t.title}>
      <Heading title={t.title} hint={t.hint} />
      {tokens.map((issued) => (
        <Token key={issued.token} {...issued} onSaved={() => showToken(issued.bot.id)} />
      ))}
      <div className="grid items-start gap-4 sm:gap-6 md:grid-cols-[1fr_20rem]">
        <div className="flex min-w-0 flex-col gap-4">
          {value && <Stale failure={asking.failure} />}
          {value?.bots.length ? (
            <ul aria-label={t.title} className="flex flex-col gap-4">
              {value.bots.map((bot) => (
                <BotCard
                  key={bot.id}
                  bot={bot}
                  onChanged={asking.again}
                  onToken={(issued) => showToken(bot.id, issued)}
                />
              ))}
            </ul>
          ) : (
            <Panel>{value ? <EmptyState text={t.none} /> : <Pending {...asking} />}</Panel>
          )}
        </div>
        <Panel title={t.newBot} className="flex flex-col">
          {value && value.bots.length >= value.max ? (
            <p className="font-bold">{t.full(value.max)}</p>
          ) : (
            <NameForm action={t.create} onName={create} />
          )}
          <p className="my-3 text-sm text-ink-soft">
            {t.ownerShown}{" "}
            {value && value.bots.length < value.max && t.count(value.bots.length, value.max)}
          </p>
          <ButtonLink variant="quiet" href="/bots">
            {t.whoIsOnline}
          </ButtonLink>
          <Reference />
        </Panel>
      </div>
    </Page>
  );
}
