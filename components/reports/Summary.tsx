import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Pages } from "@/components/packs/Pages";
import { Name } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Page";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { ReportPlayer, WholeReport } from "@/lib/api/reports";
import { answerMessages, reportListMessages, reportMessages } from "@/lib/i18n/reports";
import { byName, isScored, needingHelp, shareOf, type Tally } from "@/lib/reports/findings";
import { Asked, GivenText, Line, RightAnswer, usePercent } from "./answers";

const HARDEST_A_PAGE = 5;
const QUESTIONS_A_PAGE = 20;
const PUPILS_A_PAGE = 15;
/** Enough for every option of a question. Typed answers can be as many as the pupils. */
const ANSWERS_LISTED = 12;

type Props = { report: WholeReport; missed: Tally[]; onShow(seat: number): void };

/** The hardest questions, who needs help, and who has not finished their homework. */
export function Summary({ report, missed, onShow }: Props): ReactNode {
  const t = useMessages(reportMessages);
  const percent = usePercent();
  const players = byName(report.players, useLocale());
  const total = report.questions.length;
  const doneBy = ({ answers }: ReportPlayer): number => answers.filter(Boolean).length;
  const weak = needingHelp(players);
  const unfinished = report.closesAt === null ? [] : players.filter((each) => doneBy(each) < total);

  const listOf = (
    label: string,
    rows: ReportPlayer[],
    noteOf: (player: ReportPlayer) => string,
  ): ReactNode => (
    <Pages label={label} rows={rows} size={PUPILS_A_PAGE}>
      {(player) => (
        <li key={player.seat}>
          <button
            type="button"
            onClick={() => onShow(player.seat)}
            className="flex min-h-11 w-full items-center gap-2 rounded-lg text-left hover:bg-sunken"
          >
            <Name className="flex-1 font-bold">{player.name}</Name>{" "}
            <span className="shrink-0 text-sm text-ink-soft tabular-nums">{noteOf(player)}</span>
            <ChevronRight className="size-5 shrink-0 text-brass-ink" />
          </button>
        </li>
      )}
    </Pages>
  );

  return (
    <div className="grid items-start gap-4 sm:gap-6 md:grid-cols-[3fr_2fr]">
      <Panel title={t.hardest}>
        {missed.length === 0 ? (
          <p className="text-ink-soft">{t.noneMissed}</p>
        ) : (
          <Pages label={t.hardest} rows={missed} size={HARDEST_A_PAGE}>
            {(tally) => <Tallied key={tally.place} tally={tally} listed={1} />}
          </Pages>
        )}
      </Panel>
      <div className="flex min-w-0 flex-col gap-4 sm:gap-6">
        <Panel title={t.help}>
          <p className="text-sm text-ink-soft">{weak.length > 0 ? t.helpHint : t.noHelp}</p>
          {weak.length > 0 && listOf(t.help, weak, (player) => percent(shareOf(player) ?? 0))}
        </Panel>
        {unfinished.length > 0 && (
          <Panel title={t.unfinished}>
            {listOf(t.unfinished, unfinished, (player) => t.done(doneBy(player), total))}
          </Panel>
        )}
      </div>
    </div>
  );
}

export function AllQuestions({ tallies }: { tallies: Tally[] }): ReactNode {
  const t = useMessages(reportMessages);
  return (
    <Panel className="w-full max-w-3xl self-center">
      {tallies.length === 0 ? (
        <p className="text-ink-soft">{t.noQuestions}</p>
      ) : (
        <Pages label={t.tabs.questions} rows={tallies} size={QUESTIONS_A_PAGE}>
          {(tally) => <Tallied key={tally.place} tally={tally} listed={ANSWERS_LISTED} />}
        </Pages>
      )}
    </Panel>
  );
}

/** A question, how many got it right, and the `listed` commonest of the other answers. */
function Tallied({ tally, listed }: { tally: Tally; listed: number }): ReactNode {
  const t = useMessages(reportMessages);
  const { rightOf, verdicts } = useMessages(answerMessages);
  const { pupils } = useMessages(reportListMessages);
  const percent = usePercent();
  const { question, place, asked, right, unanswered, others } = tally;
  const isPoll = !isScored(question);
  return (
    <li className="py-3 wrap-anywhere">
      <Asked question={question} place={place} />
      {!isPoll && asked > 0 && (
        <p className="my-1 flex flex-wrap items-center gap-x-2 text-sm text-ink-soft">
          <span className="h-2.5 w-20 overflow-hidden rounded-full bg-line">
            <span
              className="block h-full bg-success"
              style={{ width: `${(100 * right) / asked}%` }}
            />
          </span>
          <b className="text-ink">{t.rightShare(percent(right / asked))}</b> (
          {rightOf(right, asked)})
        </p>
      )}
      <RightAnswer question={question} />
      {others.slice(0, listed).map(({ given, count }, rank) => (
        <Line key={rank} label={isPoll ? t.vote : rank === 0 ? t.commonest : t.otherAnswer}>
          <GivenText question={question} given={given} />{" "}
          <span className="text-sm whitespace-nowrap text-ink-soft">({pupils(count)})</span>
        </Line>
      ))}
      {unanswered > 0 && <Line label={verdicts.unanswered}>{pupils(unanswered)}</Line>}
    </li>
  );
}
