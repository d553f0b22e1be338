import { useState, type ReactNode } from "react";
import { PageTurner } from "@/components/packs/Pages";
import { Name } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Page";
import { Segmented } from "@/components/ui/Segmented";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { WholeReport } from "@/lib/api/reports";
import { answerMessages, reportMessages } from "@/lib/i18n/reports";
import { askedOf, byName, isScored, type Tally } from "@/lib/reports/findings";
import { usePercent, useVerdictTexts, VerdictIcon, verdictOf, type Verdict } from "./answers";

/** A page has about this many marks, so a class fits on one and a hall does not hang a phone. */
const MARKS_A_PAGE = 2000;
const MOST_ROWS = 50;
const SORTS = ["name", "score"] as const;
const LEGEND: Verdict[] = ["right", "partly", "wrong", "unanswered", "voted", "unasked"];
const FIRST = "sticky left-0 bg-paper pr-2 text-left";

type Props = { report: WholeReport; tallies: Tally[]; onShow(seat: number): void };

/** Pupils by questions. */
export function Grid({ report, tallies, onShow }: Props): ReactNode {
  const t = useMessages(reportMessages);
  const own = useMessages(answerMessages);
  const verdicts = useVerdictTexts(report.closesAt !== null);
  const locale = useLocale();
  const percent = usePercent();
  const [sort, setSort] = useState<(typeof SORTS)[number]>("name");
  const [wanted, turn] = useState(0);
  const players = byName(report.players, locale);
  if (sort === "score") players.sort((a, b) => b.score - a.score);
  const size = Math.min(MOST_ROWS, Math.ceil(MARKS_A_PAGE / tallies.length));
  const pages = Math.ceil(players.length / size);
  const page = Math.min(wanted, pages - 1);

  return (
    <Panel className="flex flex-col gap-3">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="w-56">
          <Segmented
            label={t.sortBy}
            options={SORTS.map((value) => ({ value, label: t.sorts[value] }))}
            value={sort}
            onChange={(chosen) => setSort(chosen)}
          />
        </div>
        <p className="text-sm text-ink-soft">
          {t.gridHint} <span className="sm:hidden">{t.slideHint}</span>
        </p>
      </div>
      <div
        role="region"
        aria-label={t.tabs.pupils}
        tabIndex={0}
        className="relative overflow-x-auto"
      >
        <table className="text-center whitespace-nowrap tabular-nums">
          <thead className="text-sm text-ink-soft">
            <tr>
              <th scope="col" className={FIRST}>
                {t.name}
              </th>
              <th scope="col" className="px-2">
                {own.right}
              </th>
              <th scope="col" className="px-2 max-sm:hidden">
                {own.score}
              </th>
              {tallies.map(({ place, question }) => (
                <th
                  key={place}
                  scope="col"
                  title={question.text}
                  aria-label={t.question(place + 1)}
                  className="min-w-9"
                >
                  {place + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.slice(page * size, (page + 1) * size).map((player) => (
              <tr key={player.seat} className="border-t border-line">
                <th scope="row" className={FIRST}>
                  <button
                    type="button"
                    onClick={() => onShow(player.seat)}
                    className="flex min-h-10 max-w-24 min-w-10 items-center rounded-md -outline-offset-3 sm:max-w-56"
                  >
                    <Name className="underline underline-offset-2">{player.name}</Name>
                  </button>
                </th>
                <td className="px-2">{own.rightOf(player.correct, askedOf(player))}</td>
                <td className="px-2 max-sm:hidden">{player.score.toLocaleString(locale)}</td>
                {player.answers.map(verdictOf).map((verdict, place) => (
                  <td key={place}>
                    <VerdictIcon verdict={verdict} label={verdicts[verdict]} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot className="border-t border-line text-xs text-ink-soft">
            <tr className="h-8">
              <th scope="row" className={FIRST}>
                {own.right}
              </th>
              <td />
              <td className="max-sm:hidden" />
              {tallies.map(({ place, question, right, asked }) => (
                <td key={place} className="px-0.5">
                  {isScored(question) && asked > 0 && percent(right / asked)}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <PageTurner page={page} pages={pages} turn={turn} />
      <ul className="flex flex-wrap gap-x-4 gap-y-1 text-sm text-ink-soft">
        {LEGEND.map((verdict) => (
          <li key={verdict}>
            <VerdictIcon verdict={verdict} /> {verdicts[verdict]}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
