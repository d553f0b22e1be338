import { useState, type ReactNode } from "react";
import { Report } from "@/components/questions/QuestionSource";
import { Panel } from "@/components/ui/Page";
import { Segmented } from "@/components/ui/Segmented";
import { Picture } from "@/components/questions/Picture";
import { QuestionText } from "@/components/questions/QuestionText";
import { useMessages } from "@/hooks/useMessages";
import { LANES, teamOf } from "@/lib/games/arena/names";
import type { DuelReveal } from "@/lib/games/arena/schemas";
import { arenaNames } from "@/lib/i18n/arena";
import { arenaResultMessages } from "@/lib/i18n/arena-match";
import { TEAM_INK } from "../colours";
import { BlowSign, useBlowWords } from "../duel/Ring";
import { laneOfSeat, PlayerName, type ArenaProps } from "../match";
import { Explanation } from "../question/Card";
import { Exhibits, LITERAL } from "../question/Exhibits";

/** Lists each lane's questions and answers, opening on the viewer's own lane. */
export function Recap({ session, arena }: ArenaProps): ReactNode {
  const t = useMessages(arenaResultMessages);
  const names = useMessages(arenaNames);
  const own = laneOfSeat(arena, session.view.seat)?.lane;
  const [lane, setLane] = useState(own ?? LANES[0]);
  const reveals = arena.lanes.find((each) => each.lane === lane)?.duel?.reveals ?? [];
  const title = lane === own ? t.yourQuestions : t.questionsOf(names.lanes[lane]);
  return (
    <Panel title={title}>
      <Segmented
        label={t.lane}
        options={LANES.map((value) => ({ value, label: names.lanes[value] }))}
        value={lane}
        onChange={(chosen) => setLane(chosen)}
      />
      {reveals.length === 0 && <p className="mt-3 text-ink-soft">{t.noRounds}</p>}
      <ol aria-label={title} className="divide-y divide-line">
        {reveals.map((reveal) => (
          <Round key={reveal.question.id} {...{ session, arena, reveal }} />
        ))}
      </ol>
    </Panel>
  );
}

function Round({ session, arena, reveal }: ArenaProps & { reveal: DuelReveal }): ReactNode {
  const t = useMessages(arenaResultMessages);
  const wordsFor = useBlowWords(arena);
  const { round, question, correctOptionId, figures, blows } = reveal;

  function option(id: string | null | undefined): ReactNode {
    const found = question.options?.find((each) => each.id === id);
    const figure = figures.find(({ optionId }) => optionId === id);
    return (
      found && (
        <>
          <b className={found.literal ? LITERAL : ""}>
            {found.literal ? found.text : <QuestionText text={found.text} />}
          </b>
          {figure && ` (${figure.text})`}
        </>
      )
    );
  }

  return (
    <li className="flex flex-col gap-1.5 py-3 text-sm leading-snug wrap-anywhere whitespace-pre-line">
      <h3 className="flex items-start gap-2 text-base leading-snug font-bold">
        <span className="grid size-6 shrink-0 place-items-center rounded-md bg-meadow text-sm text-on-navy">
          {round}{" "}
        </span>
        <span className="min-w-0">
          <QuestionText text={question.text} />
        </span>
      </h3>
      {question.picture && <Picture picture={question.picture} on="list" />}
      <Exhibits {...question} />
      <p className="rounded-lg bg-right-wash px-2 py-1">
        <span className="block">
          {t.answer}: {option(correctOptionId)}
        </span>
        <Explanation reveal={reveal} />
      </p>
      {blows.length === 0 && <p className="text-ink-soft">{t.unfinished}</p>}
      {blows.map((blow) => (
        <p key={blow.seat} className="flex gap-1.5">
          <span aria-hidden>
            <BlowSign blow={blow} />
          </span>
          <span className="min-w-0">
            <PlayerName
              view={session.view}
              seat={blow.seat}
              className={`font-bold ${TEAM_INK[teamOf(blow.seat)]}`}
            />
            : {!blow.correct && blow.optionId !== null && <>{option(blow.optionId)} · </>}
            <span className="text-ink-soft">{wordsFor(blow)}</span>
          </span>
        </p>
      ))}
      {blows.length > 0 && <Report question={question} className="-mb-1 self-end text-ink-soft" />}
    </li>
  );
}
