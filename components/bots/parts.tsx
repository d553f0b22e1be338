import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/Button";
import { Name } from "@/components/ui/Name";
import { useFailureText } from "@/components/ui/useFailureText";
import { useMessages } from "@/hooks/useMessages";
import type { FailureReason } from "@/lib/client/api";
import { botMessages } from "@/lib/i18n/bots";

type Props = { bot: { id: string; name: string }; online: boolean; children: ReactNode };

/** The top of a bot's card. The children are a line of text under its name. */
export function BotHeader({ bot, online, children }: Props): ReactNode {
  const t = useMessages(botMessages);
  return (
    <div className="flex items-center gap-3">
      <span
        className={`grid size-12 shrink-0 place-items-center rounded-full border-2 shadow-piece ${online ? "border-brass bg-navy text-on-navy" : "border-dashed border-edge bg-sunken text-ink-soft"}`}
      >
        <Bot role="img" aria-label={t.bot} className="size-7" />
      </span>
      <div className="min-w-0 flex-1">
        <h2 className="flex text-xl leading-tight font-bold">
          <Link href={`/u/${bot.id}`} className="flex min-w-0 rounded-sm">
            <Name className="underline-offset-2 hover:underline">{bot.name}</Name>
          </Link>
        </h2>
        <p className="flex items-center gap-1 text-sm whitespace-nowrap text-ink-soft">
          {children}
        </p>
      </div>
    </div>
  );
}

/** Says why a list that refreshes itself is out of date. */
export function RefreshFailure({ failure }: { failure: FailureReason | null }): ReactNode {
  const t = useMessages(botMessages);
  const textOf = useFailureText();
  return (
    failure && (
      <p role="alert" className="text-center font-bold text-danger">
        {t.stale} {textOf(failure)}
      </p>
    )
  );
}

/** A plain link, because the API's reference is not one of the router's pages. */
export function ApiDocsLink(): ReactNode {
  const t = useMessages(botMessages);
  return (
    // eslint-disable-next-line @next/next/no-html-link-for-pages
    <a
      href="/api/docs"
      className="-mb-2 block rounded-lg py-2.5 text-center font-bold text-brass-ink underline underline-offset-4"
    >
      {t.reference}
    </a>
  );
}
