import { useState, type ReactNode } from "react";
import { AccountForm, type FormResult } from "@/components/account/AccountForm";
import { RECORDS } from "@/components/catalog/records";
import { Badge } from "@/components/profile/Badge";
import { Rating } from "@/components/profile/Rating";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Field } from "@/components/ui/Field";
import { Named } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Page";
import { When } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { BotTokenReply, OwnBot } from "@/lib/api/bots";
import { MAX_NAME_LENGTH, readName } from "@/lib/api/name";
import { api } from "@/lib/client/api";
import { refuse } from "@/lib/games/result";
import { accountMessages } from "@/lib/i18n/account";
import { ownBotMessages } from "@/lib/i18n/own-bots";
import { BotHeader } from "../parts";

type Props = {
  bot: OwnBot;
  onChanged(): void;
  /** Called with the new token, or with none if it was revoked or the bot deleted. */
  onToken(issued?: BotTokenReply): void;
};

export function BotCard(props: Props): ReactNode {
  const t = useMessages(ownBotMessages);
  const { bot } = props;
  return (
    <li>
      <Panel className="flex flex-col gap-3">
        <BotHeader bot={bot} online={bot.online}>
          <span
            className={`size-2.5 rounded-full ${bot.online ? "bg-success" : "border border-edge"}`}
          />
          {bot.online ? <b className="text-success">{t.online}</b> : t.offline}
        </BotHeader>
        <Ratings ratings={bot.ratings} />
        <LastUse token={bot.token} />
        <BotActions {...props} />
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

/** Each is the last part of its endpoint's path. */
type Change = "name" | "token" | "revoke" | "delete";

/** The buttons that change a bot. Each opens a dialog first. */
function BotActions({ bot, onChanged, onToken }: Props): ReactNode {
  const t = useMessages(ownBotMessages);
  const account = useMessages(accountMessages);
  const [asking, setAsking] = useState<Change | null>(null);
  const close = (): void => setAsking(null);
  const texts = { ...t, token: bot.token ? t.token : t.issue };

  async function send(change: Change, body = {}): Promise<FormResult> {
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

type NameFormProps = {
  action: string;
  current?: string;
  onName(name: string): Promise<FormResult>;
};

export function NameForm({ action, current, onName }: NameFormProps): ReactNode {
  const t = useMessages(ownBotMessages);

  async function submit(
    field: (name: string) => string,
    form: HTMLFormElement,
  ): Promise<FormResult> {
    const name = readName(field("name"));
    if (!name) return refuse("bad-name");
    const outcome = await onName(name);
    if (outcome.ok) form.reset();
    return outcome;
  }

  return (
    <AccountForm action={action} onSubmit={submit}>
      {(errorIn) => (
        <Field
          name="name"
          label={t.name}
          hint={t.nameHint(MAX_NAME_LENGTH)}
          error={errorIn("name")}
          defaultValue={current}
          dir="auto"
          autoComplete="off"
          spellCheck={false}
          required
        />
      )}
    </AccountForm>
  );
}
