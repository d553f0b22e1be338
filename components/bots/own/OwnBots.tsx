"use client";

import { Check, Copy } from "lucide-react";
import { useEffect, useId, useRef, useState, type ReactNode } from "react";
import type { FormResult } from "@/components/account/AccountForm";
import { AccountsOff, SignInRequired } from "@/components/account/notices";
import { WithMe } from "@/components/account/WithMe";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Named } from "@/components/ui/Name";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { EmptyState, Pending } from "@/components/ui/Pending";
import { useCopy } from "@/hooks/useCopy";
import { useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import type { MeReply } from "@/lib/api/account";
import type { BotTokenReply } from "@/lib/api/bots";
import { api } from "@/lib/client/api";
import { shareMessages } from "@/lib/i18n/lobby";
import { ownBotMessages } from "@/lib/i18n/own-bots";
import { accountOf } from "@/store/me";
import { ApiDocsLink, RefreshFailure } from "../parts";
import { BotCard, NameForm } from "./BotCard";

/** The list refreshes often, so that a bot soon shows as online once its program starts. */
const REFRESH = { live: true, againInMs: () => 5000 };

export function OwnBots(): ReactNode {
  const t = useMessages(ownBotMessages);

  function screen(me: MeReply): ReactNode {
    const account = accountOf(me);
    if (account) return <BotList key={account.id} />;
    return me.accounts === "ready" ? (
      <SignInRequired {...t.outside} open />
    ) : (
      <AccountsOff why={me.accounts} />
    );
  }

  return <WithMe title={t.title}>{screen}</WithMe>;
}

function BotList(): ReactNode {
  const t = useMessages(ownBotMessages);
  const { value, ...asking } = useReply("/api/bots", {}, REFRESH);
  /**
   * New tokens are kept apart from the list, so that a failed refresh cannot lose one. Each is
   * shown only once.
   */
  const [tokens, setTokens] = useState<BotTokenReply[]>([]);

  function showToken(id: string, issued?: BotTokenReply): void {
    setTokens((all) => [...(issued ? [issued] : []), ...all.filter(({ bot }) => bot.id !== id)]);
  }

  async function create(name: string): Promise<FormResult> {
    const reply = await api.post("/api/bots", { name });
    if (reply.ok) showToken(reply.value.bot.id, reply.value);
    asking.again();
    return reply;
  }

  return (
    <Page title={t.title}>
      <Heading title={t.title} hint={t.hint} />
      {tokens.map((issued) => (
        <NewToken key={issued.token} {...issued} onSaved={() => showToken(issued.bot.id)} />
      ))}
      <div className="grid items-start gap-4 sm:gap-6 md:grid-cols-[1fr_20rem]">
        <div className="flex min-w-0 flex-col gap-4">
          {value && <RefreshFailure failure={asking.failure} />}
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
          <ApiDocsLink />
        </Panel>
      </div>
    </Page>
  );
}

function commandsFor(origin: string, token: string): string {
  return [
    `curl -O ${origin}/examples/random-bot.mjs`,
    `SOBREMESA_URL=${origin} SOBREMESA_TOKEN=${token} node random-bot.mjs y easy`,
  ].join("\n");
}

/** Shows a new token. It is not a dialog, because a stray tap could close one and lose the token. */
function NewToken({ bot, token, onSaved }: BotTokenReply & { onSaved(): void }): ReactNode {
  const t = useMessages(ownBotMessages);
  const titleId = useId();
  const section = useRef<HTMLElement>(null);

  useEffect(() => {
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <section
      ref={section}
      tabIndex={-1}
      aria-labelledby={titleId}
      className="navy-card flex scroll-m-3 flex-col gap-4 p-5 outline-none sm:p-7"
    >
      <div>
        <h2 id={titleId} className="font-display text-xl font-bold text-brass-light sm:text-2xl">
          <Named text={t.tokenOf} name={bot.name} />
        </h2>
        <p className="text-on-navy-soft">{t.once}</p>
      </div>
      <Copyable label={t.tokenLabel} action={t.copyToken} text={token} />
      <Copyable
        label={t.command}
        hint={t.commandHint}
        action={t.copyCommand}
        text={commandsFor(location.origin, token)}
      />
      <Button variant="primary" className="md:self-end" onClick={onSaved}>
        {t.saved}
      </Button>
    </section>
  );
}

type CopyableProps = { label: string; hint?: string; action: string; text: string };

function Copyable({ label, hint, action, text }: CopyableProps): ReactNode {
  const { copyByHand } = useMessages(ownBotMessages);
  const share = useMessages(shareMessages);
  const id = useId();
  const { field, copied, button } = useCopy<HTMLTextAreaElement>();

  return (
    <div className="flex flex-col gap-1.5">
      <label htmlFor={id} className="font-bold">
        {label}
      </label>
      {hint && <p className="-mt-1.5 text-sm text-on-navy-soft">{hint}</p>}
      <div className="grid items-start gap-2 md:grid-cols-[1fr_14rem]">
        <textarea
          id={id}
          ref={field}
          readOnly
          value={text}
          rows={text.split("\n").length * 2}
          spellCheck={false}
          onFocus={(event) => event.target.select()}
          className="field-sizing-content min-h-11 w-full min-w-0 resize-none rounded-xl border border-current/30 bg-navy-deep px-3 py-2.5 font-mono text-sm break-all"
        />
        <Button {...button}>
          {copied ? <Check /> : <Copy />}
          <span aria-live="polite">{copied ? share.copied : action}</span>
        </Button>
      </div>
      {copied === false && (
        <p role="alert" className="text-sm">
          {copyByHand}
        </p>
      )}
    </div>
  );
}
