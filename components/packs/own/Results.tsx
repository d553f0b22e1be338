import { CirclePlay, Trophy } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { recordOf } from "@/components/catalog/records";
import { Badge } from "@/components/profile/Badge";
import { Link } from "@/components/ui/Button";
import { Name } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Page";
import { EmptyState, Pending } from "@/components/ui/Pending";
import { When } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import type { MatchSummary } from "@/lib/api/records";
import { ownPackMessages } from "@/lib/i18n/packs-own";
import { playerNames } from "@/lib/i18n/players";
import { profileMessages } from "@/lib/i18n/profile";
import { QuestionPages } from "../Pages";
import { Question } from "../Question";

/** Lists the questions that players missed, and the matches played with the pack. */
export function Results({ id }: { id: string }): ReactNode {
  const t = useMessages(ownPackMessages);
  const percent = new Intl.NumberFormat(useLocale(), { style: "percent" });
  const results = useReply("/api/packs/{id}/results", { id });
  // The results name questions by index, so read the pack afresh: another tab may have edited it.
  const newest = useReply("/api/packs/{id}", { id });
  const [tallies, questions] = [results.value?.questions, newest.value?.questions];
  const rows = useMemo(
    () =>
      (tallies ?? []).flatMap((tally) => {
        const question = questions?.[tally.index];
        return question ? [{ ...tally, question }] : [];
      }),
    [tallies, questions],
  );

  if (!results.value || !questions) {
    return (
      <Panel>
        <Pending {...(results.value ? newest : results)} />
      </Panel>
    );
  }
  const { matches } = results.value;
  if (matches.length + rows.length === 0) {
    return (
      <Panel>
        <EmptyState text={t.unplayed} />
      </Panel>
    );
  }
  return (
    <div className="grid items-start gap-4 sm:gap-6 md:grid-cols-[3fr_2fr]">
      <Panel title={t.missed}>
        {rows.length === 0 && <p className="text-ink-soft">{t.noAnswers}</p>}
        <QuestionPages label={t.missed} rows={rows}>
          {({ index, asked, missed, question }) => (
            <li key={index} className="py-3">
              <Question
                question={question}
                lead={
                  <>
                    <span className="h-2.5 w-20 overflow-hidden rounded-full bg-line">
                      <span
                        className="block h-full bg-heart"
                        style={{ width: `${(100 * missed) / asked}%` }}
                      />
                    </span>
                    <b className="text-ink">{t.missRate(percent.format(missed / asked))}</b>{" "}
                    <span>({t.missedOf(missed, asked)})</span>
                  </>
                }
              />
            </li>
          )}
        </QuestionPages>
      </Panel>
      {matches.length > 0 && (
        <Panel title={t.matches}>
          <ul aria-label={t.matches} className="divide-y divide-line">
            {matches.map((match) => (
              <Match key={match.id} match={match} />
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}

function Match({
  match: { id, game: gameId, players, endedAt },
}: {
  match: MatchSummary;
}): ReactNode {
  const t = useMessages(profileMessages);
  const { deleted } = useMessages(playerNames);
  const locale = useLocale();
  const game = recordOf(gameId);
  if (!game) return null;
  return (
    <li>
      <Link
        href={`/replay/${id}`}
        className="-mx-2 flex items-center gap-3 rounded-xl p-2 hover:bg-sunken"
      >
        <Badge game={game} className="size-11" />
        <span className="min-w-0 flex-1 text-sm leading-snug text-ink-soft">
          <span className="sr-only">{t.replay}: </span>
          <b className="text-base text-ink">{game.name[locale]} </b>
          <span className="flex flex-wrap gap-x-3">
            {players.map(({ kind, name, result }, seat) => (
              <span key={seat} className="flex max-w-full items-center gap-1">
                {result === "won" && (
                  <span role="img" aria-label={t.results.won}>
                    <Trophy className="size-3.5 text-brass-ink" />
                  </span>
                )}
                <Name bot={kind === "bot"}>
                  {kind === "computer" ? t.computer : (name ?? deleted)}
                </Name>{" "}
              </span>
            ))}
          </span>
          <When at={endedAt} />
        </span>
        <CirclePlay className="size-5 shrink-0 text-brass-ink" />
      </Link>
    </li>
  );
}
