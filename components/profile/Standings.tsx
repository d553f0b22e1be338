import type { ReactNode } from "react";
import { Chip } from "@/components/ui/Chip";
import { Link } from "@/components/ui/Link";
import { Name } from "@/components/ui/Name";
import { Vacant } from "@/components/ui/Pending";
import { dayOf } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Board, LeaderboardReply, Standing } from "@/lib/api/records";
import { boardMessages } from "@/lib/i18n/leaderboards";
import { profileMessages } from "@/lib/i18n/profile";
import { accountOf, useMe } from "@/store/me";
import { Rating } from "./Rating";

const MEDALS = ["bg-brass", "bg-on-lid-soft", "bg-crema"];

export function Standings({
  name,
  leaders,
}: {
  name: string;
  leaders: LeaderboardReply;
}): ReactNode {
  const t = useMessages(boardMessages);
  const { rating } = useMessages(profileMessages);
  const locale = useLocale();
  const viewer = accountOf(useMe())?.id;
  const { board, since, top, mine } = leaders;
  if (top.length === 0) return <Vacant text={since === null ? t.empty : t.emptyWeek} />;

  const isBelow = mine && !top.some(({ player }) => player.id === mine.player.id);
  const row = (standing: Standing): ReactNode => (
    <Row
      key={standing.player.id}
      standing={standing}
      kind={board.kind}
      own={standing.player.id === viewer}
    />
  );
  return (
    <>
      <table aria-label={name} className="w-full table-fixed">
        <thead className="text-left eyebrow text-ink-soft">
          <tr className="*:pb-2">
            <th scope="col" className="w-14 text-center">
              <span aria-hidden>#</span>
              <span className="sr-only">{t.rank}</span>
            </th>
            <th scope="col">{t.player}</th>
            <th scope="col" className="w-20 pr-3">
              <span className="flex justify-end">{board.kind === "rating" ? rating : t.score}</span>
            </th>
          </tr>
        </thead>
        <tbody>{top.map(row)}</tbody>
        {isBelow && (
          <tbody className="sticky bottom-0 border-t-4 border-double border-edge">
            {row(mine)}
          </tbody>
        )}
      </table>
      <p className="mt-2 text-sm text-ink-soft">
        {since !== null && `${t.week(dayOf(since, locale, { month: "long", timeZone: "UTC" }))} `}
        {top.some(({ provisional }) => provisional) && t.provisional}
      </p>
    </>
  );
}

type RowProps = { standing: Standing; kind: Board["kind"]; own: boolean };

function Row({ standing, kind, own }: RowProps): ReactNode {
  const t = useMessages(boardMessages);
  const locale = useLocale();
  const { rank, player, value } = standing;
  const medal = MEDALS[rank - 1];
  return (
    <tr className={`h-12 border-t border-line font-bold ${own ? "bg-sunken" : ""}`}>
      <td>
        <span
          className={`mx-auto grid h-8 w-fit min-w-8 place-items-center rounded-full tabular-nums ${medal ? `${medal} text-on-brass shadow-piece` : "text-ink-soft"}`}
        >
          {rank}
        </span>
      </td>
      <th scope="row" className="text-left">
        <span className="flex items-center gap-2">
          <Link href={`/u/${player.id}`} className="flex min-w-0 rounded-sm py-2">
            <Name className="underline-offset-2 hover:underline">{player.name}</Name>
          </Link>
          {own && <Chip>{t.you}</Chip>}
        </span>
      </th>
      <td className="pr-3 text-right text-lg tabular-nums">
        {kind === "rating" ? <Rating {...standing} /> : value.toLocaleString(locale)}
      </td>
    </tr>
  );
}
