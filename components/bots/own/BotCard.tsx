import { useState, type ReactNode } from "react";
import { AccountForm } from "@/components/account/AccountForm";
import type { Outcome } from "@/components/account/problems";
import { RECORDS } from "@/components/catalog/records";
import { Badge } from "@/components/profile/Badge";
import { Rating } from "@/components/profile/Rating";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Named } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Panel";
import { When } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { BotTokenReply, OwnBot } from "@/lib/api/bots";
import { api } from "@/lib/client/api";
import { accountMessages } from "@/lib/i18n/account";
import { ownBotMessages } from "@/lib/i18n/own-bots";
import { Nameplate } from "../parts";
import { NameForm } from "./NameForm";

export function BotCard(props: ChangesProps): ReactNode {
  const t = useMessages(ownBotMessages);
  const { bot } = props;
  return (
    <li>
      <Panel className="flex flex-col gap-3">
        <Nameplate bot={bot} online={bot.online}>
          <span
            className={`size-2.5 rounded-full ${bot.online ? "bg-success" : "border border-edge"}`}
          />
          {bot.online ? <b className="text-success">{t.online}</b> : t.offline}
        </Nameplate>
        <Ratings ratings={bot.ratings} />
        <LastUse token={bot.token} />
        <Changes {...props} />
      </Panel>
    </li>
  );
}

function Ratings({ ratings }: Pick<OwnBot, "ratings">): ReactNode {
  const t = useMessages(ownBotMessages);
  const locale = useLocale();
  const rated = RECORDS.flatMap((game) => {
    const rating = ratings[game.id];
    return rating ? [{ game, rating }] : [];
  });
  if (rated.length === 0) return <p className="-mb-2.5 text-sm text-ink-soft">{t.unrated}</p>;
  return (
    <div className="flex flex-wrap gap-x-6 gap-y-2">
      {rated.map(({ game, rating }) => (
        <p key={game.id} className="flex items-center gap-2 leading-tight">
          <Badge game={game} className="size-9" />
          <span className="text-sm text-ink-soft">
            {game.name[locale]}{" "}
            <b className="block text-base leading-tight text-brass-ink">
              <Rating {...rating} />
            </b>
          </span>
        </p>
      ))}
    </div>
  );
}

function LastUse({ token }: Pick<OwnBot, "token">): ReactNode {
  const t = useMessages(ownBotMessages);
  if (!token) return <p className="text-sm font-bold text-danger">{t.revoked}</p>;
  return (
    <p className="text-sm text-ink-soft">
      {token.usedAt === null ? (
        t.unused
      ) : (
        <>
          {t.used} <When at={token.usedAt} />
        </>
      )}
    </p>
  );
}

type ChangesProps = {
  bot: OwnBot;
  onChanged(): void;
  /** Its token is now this one, or none. */
  onToken(issued?: BotTokenReply): void;
};

/** Each is the last part of its route. */
type Change = "name" | "token" | "revoke" | "delete";

/** What an owner can do to a bot. Each asks first. */
function Changes({ bot, onChanged, onToken }: ChangesProps): ReactNode {
  const t = useMessages(ownBotMessages);
  const account = useMessages(accountMessages);
  const [asking, setAsking] = useState<Change | null>(null);
  const close = (): void => setAsking(null);
  const texts = { ...t, token: bot.token ? t.token : t.issue };

  async function send(change: Change, body = {}): Promise<Outcome> {
    const reply = await api.post(`/api/bots/{id}/${change}`, { id: bot.id, ...body });
    onChanged();
    if (!reply.ok) return reply;
    close();
    if (change !== "name") onToken("token" in reply.value ? reply.value : undefined);
    return reply;
  }

  return (
    <>
      <div className="grid grid-cols-2 gap-2.5 *:min-h-10 lg:grid-cols-4">
        <Button size="small" onClick={() => setAsking("name")}>
          {t.rename}
        </Button>
        <Button size="small" onClick={() => setAsking("token")}>
          {texts.token.button}
        </Button>
        <Button size="small" disabled={!bot.token} onClick={() => setAsking("revoke")}>
          {t.revoke.button}
        </Button>
        <Button size="small" className="text-danger!" onClick={() => setAsking("delete")}>
          {t.delete.button}
        </Button>
      </div>
      {asking && (
        <Dialog title={asking === "name" ? t.rename : texts[asking].title} onClose={close}>
          {asking === "name" ? (
            <NameForm
              action={account.rename}
              current={bot.name}
              onName={(name) => send("name", { name })}
            />
          ) : (
            <>
              <p>
                <Named text={texts[asking].hint} name={bot.name} />
              </p>
              <AccountForm
                action={texts[asking].confirm}
                variant={asking === "token" && !bot.token ? "primary" : "danger"}
                onSubmit={() => send(asking)}
              />
            </>
          )}
          <Button onClick={close}>{account.cancel}</Button>
        </Dialog>
      )}
    </>
  );
}
