import { Cog } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/Button";
import { Chip } from "@/components/ui/Chip";
import { Name } from "@/components/ui/Name";
import { EmptyState } from "@/components/ui/Pending";
import { dayOf } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Board, LeaderboardReply, Standing } from "@/lib/api/records";
import { leaderboardMessages } from "@/lib/i18n/leaderboards";
import { levelNames, playerNames } from "@/lib/i18n/players";
import { profileMessages } from "@/lib/i18n/profile";
import { accountOf, useMe } from "@/store/me";
import { Rating } from "./Rating";

const MEDALS = ["bg-brass", "bg-on-navy-soft", "bg-crema"];

export function Standings({
  name,
  leaders,
}: {
  name: string;
  leaders: LeaderboardReply;
}): ReactNode {
  const t = useMessages(leaderboardMessages);
  const { rating } = useMessages(profileMessages);
  const locale = useLocale();
  const viewer = accountOf(useMe())?.id;
  const { board, since, top, mine } = leaders;
  const rows = withLevels(top, board.levels ?? []);
  const emptyText = since === null ? t.empty : t.emptyWeek;
  if (rows.length === 0) return <EmptyState text={emptyText} />;

  const isBelow = mine && !top.some(({ player }) => player.id === mine.player.id);
  const row = (standing: Standing): ReactNode => (
    <Row
      key={standing.player.id}
      standing={standing}
      board={board}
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
        <tbody>
          {rows.map((each) =>
            "rank" in each ? row(each) : <LevelRow key={each.level} {...each} />,
          )}
        </tbody>
        {isBelow && (
          <tbody className="sticky bottom-0 border-t-4 border-double border-edge">
            {row(mine)}
          </tbody>
        )}
      </table>
      <p className="mt-2 text-sm text-ink-soft">
        {top.length === 0 && `${emptyText} `}
        {board.levels && `${t.levels} `}
        {since !== null && `${t.week(dayOf(since, locale, { month: "long", timeZone: "UTC" }))} `}
        {top.some(({ provisional }) => provisional) && t.provisional}
      </p>
    </>
  );
}

function LevelRow({ level, value }: ComputerLevel): ReactNode {
  const t = useMessages(leaderboardMessages);
  const { computer } = useMessages(playerNames);
  const levels = useMessages(levelNames);
  return (
    <tr className="h-10 border-t border-line bg-sunken text-ink-soft">
      <td>
        <Cog className="mx-auto size-5" />
        <span className="sr-only">{t.unranked}</span>
      </td>
      <th scope="row" className="text-left font-normal">
        {computer} · {levels[level]}
      </th>
      <td className="pr-3 text-right tabular-nums">{value}</td>
    </tr>
  );
}

type RowProps = { standing: Standing; board: Board; own: boolean };

function Row({ standing, board, own }: RowProps): ReactNode {
  const t = useMessages(leaderboardMessages);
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
            <Name bot={board.levels !== undefined} className="underline-offset-2 hover:underline">
              {player.name}
            </Name>
          </Link>
          {own && <Chip>{t.you}</Chip>}
        </span>
      </th>
      <td className="pr-3 text-right text-lg tabular-nums">
        {board.kind === "rating" ? <Rating {...standing} /> : value.toLocaleString(locale)}
      </td>
    </tr>
  );
}

type ComputerLevel = NonNullable<Board["levels"]>[number];

/**
 * Inserts the computer's levels among the standings, each above the first player who does not beat
 * it.
 */
export function withLevels(
  top: readonly Standing[],
  levels: readonly ComputerLevel[],
): (Standing | ComputerLevel)[] {
  const rows: (Standing | ComputerLevel)[] = [...top];
  for (const level of [...levels].sort((a, b) => b.value - a.value)) {
    const below = rows.findIndex((row) => "rank" in row && row.value <= level.value);
    rows.splice(below < 0 ? rows.length : below, 0, level);
  }
  return rows;
}
