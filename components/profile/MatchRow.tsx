import { CirclePlay, ListChecks } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { recordOf } from "@/components/catalog/records";
import { ReviewLink } from "@/components/review/ReviewLink";
import { Link } from "@/components/ui/Button";
import { Chip } from "@/components/ui/Chip";
import { Name } from "@/components/ui/Name";
import { When } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { HistoryEntry, Participant } from "@/lib/api/records";
import { levelNames, playerNames } from "@/lib/i18n/players";
import { profileMessages } from "@/lib/i18n/profile";
import { Badge } from "./Badge";
import { Rating, signed } from "./Rating";

const TONES = { won: "text-success", lost: "text-danger", drawn: "text-ink-soft" };

/**
 * One finished match. The whole row links to its replay or the player's answers, except for the names and the review link.
 */
export function MatchRow({ match }: { match: HistoryEntry }): ReactNode {
  const t = useMessages(profileMessages);
  const locale = useLocale();
  const game = recordOf(match.game);
  const own = match.players[match.seat];
  if (!game || !own) return null;
  const { result, rating } = own;
  const { hasReport } = match;
  const Icon = hasReport ? ListChecks : CirclePlay;
  // Most of a class loses, so a pupil is shown their points. A deleted report leaves none.
  const score = game.solo ? (match.figures.score ?? 0) : match.figures.score;
  const showsPoints = game.solo || hasReport;
  return (
    <li className="relative isolate flex items-center gap-3 py-2.5 before:absolute before:-inset-x-2 before:inset-y-0.5 before:-z-10 before:rounded-xl hover:before:bg-sunken">
      <Badge game={game} className="size-11" />
      <div className="min-w-0 flex-1 text-sm leading-snug text-ink-soft">
        <Link
          href={`/${hasReport ? "answers" : "replay"}/${match.id}`}
          className="rounded-sm text-base font-bold text-ink after:absolute after:inset-0"
        >
          <span className="sr-only">{hasReport ? t.answers : t.replay}: </span>
          {game.name[locale]}
        </Link>
        {!showsPoints && (
          <p>
            <Rivals match={match} teams={game.teams} />
          </p>
        )}
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <When at={match.endedAt} />
          {match.uploaded && <Chip>{t.onDevice}</Chip>}
          {!match.counted && !hasReport && <Chip>{t.notCounted}</Chip>}
          <ReviewLink gameId={match.game} source={{ match: match.id }} className="relative z-10" />
        </p>
      </div>
      <p className="shrink-0 text-right leading-snug">
        <span className={`block font-bold ${showsPoints ? "text-ink" : TONES[result]}`}>
          {showsPoints ? score !== undefined && t.points(score) : t.results[result]}{" "}
        </span>
        {rating && (
          <span className="text-sm text-ink-soft">
            <span className="sr-only">{t.rating} </span>
            <Rating {...rating} />{" "}
            <span className="font-bold text-ink max-sm:block">{signed(rating.change)}</span>
          </span>
        )}
      </p>
      <Icon className="size-5 shrink-0 text-brass-ink" />
    </li>
  );
}

const MOST_NAMED = 3;

type Props = { match: HistoryEntry; teams?: boolean };

/**
 * Names the rivals, or all the other players where the result does not show the teams, as in a
 * draw.
 */
function Rivals({ match, teams }: Props): ReactNode {
  const t = useMessages(profileMessages);
  const own = match.players[match.seat]?.result;
  const others = match.players.filter((_, seat) => seat !== match.seat);
  const rivals = teams ? others.filter(({ result }) => result !== own) : [];
  if (rivals.length > 0) return <Names lead={t.against} players={rivals} />;
  return <Names lead={others.length > 1 ? t.with : t.against} players={others} />;
}

/** Names the first few players, people before computers. */
function Names({ lead, players }: { lead: string; players: Participant[] }): ReactNode {
  const t = useMessages(profileMessages);
  const others = [...players].sort(
    (a, b) => Number(a.kind === "computer") - Number(b.kind === "computer"),
  );
  const named = others.slice(0, MOST_NAMED);
  return (
    <>
      {lead}{" "}
      {named.map((player, index) => (
        <Fragment key={index}>
          {index > 0 && ", "}
          <Rival player={player} />
        </Fragment>
      ))}
      {others.length > named.length && ` ${t.andMore(others.length - named.length)}`}
    </>
  );
}

function Rival({ player: { kind, name, id, level } }: { player: Participant }): ReactNode {
  const t = useMessages(profileMessages);
  const names = useMessages(playerNames);
  const levels = useMessages(levelNames);
  if (kind === "computer") return level ? `${t.computer} (${levels[level]})` : t.computer;
  const bot = kind === "bot";
  if (!name && bot)
    return (
      <Name bot className="pr-0.5 italic">
        {t.deletedBot}
      </Name>
    );
  if (!name) return <i>{kind === "account" ? names.deleted : t.secondPlayer}</i>;
  if (!id) return <Name bot={bot}>{name}</Name>;
  return (
    <Link href={`/u/${id}`} className="relative rounded-sm">
      <Name bot={bot} className="font-bold text-ink underline underline-offset-2">
        {name}
      </Name>
    </Link>
  );
}
