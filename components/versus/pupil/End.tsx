import { ListChecks, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { GoHome } from "@/components/pages/failures";
import { Face } from "@/components/party/Face";
import { inDigits } from "@/components/questions/numbers";
import { useNoQuestionsText } from "@/components/questions/source";
import { ownPlayer, playerAt } from "@/components/room/seated";
import { Button, ButtonLink } from "@/components/ui/Button";
import { adoptFocus } from "@/components/ui/focus";
import { Name } from "@/components/ui/Name";
import { Panel } from "@/components/ui/Page";
import { Tiles } from "@/components/ui/Tiles";
import { When } from "@/components/ui/When";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import { resultMessages } from "@/lib/i18n/result";
import { pupilMessages } from "@/lib/i18n/versus-pupil";
import { versusRoomMessages } from "@/lib/i18n/versus-room";
import type { RoomView } from "@/lib/rooms/view";
import { Points } from "../room/Standings";
import { cameTooLate, quizOf, shownRules } from "../room/useQuiz";
import { closesAtOf } from "./ownView";

export function LessonEnd({ session: { view, pending, send } }: GameScreenProps): ReactNode {
  const t = useMessages(pupilMessages);
  const room = useMessages(versusRoomMessages);
  const result = useMessages(resultMessages);
  const noQuestions = useNoQuestionsText(room.drawnBy["no-questions"]);
  const state = quizOf(view);
  const me = ownPlayer(view);
  const own = cameTooLate(state) ? null : state.own;
  const hasPresenter = view.rules.presenter === true;

  function title(): string {
    if (!own?.place || view.seat === null) return t.finished;
    return view.outcome?.winners.includes(view.seat) ? result.won : room.youCame(own.place);
  }

  function hint(): string {
    if (view.outcome?.reason === "no-questions") return noQuestions;
    return me && !own ? room.fromNextMatch : room.afterRounds(state.round);
  }

  return (
    <End view={view} title={title()} hint={hint()}>
      {own && <OwnResult view={view} />}
      {me && hasPresenter && <p className="text-center text-sm text-ink-soft">{t.stay}</p>}
      {me && !hasPresenter && (
        <Button
          disabled={me.wantsRematch || pending !== null}
          onClick={() => void send({ type: "rematch" })}
        >
          <RotateCcw />
          {me.wantsRematch ? result.offered : result.rematch}
        </Button>
      )}
    </End>
  );
}

/** Homework that the pupil has finished, or that has closed. */
export function HomeworkEnd({ view }: { view: RoomView }): ReactNode {
  const t = useMessages(pupilMessages);
  const { own } = quizOf(view);
  const { rounds } = shownRules(view);
  const isWhole = own?.done === rounds;
  return (
    <End
      view={view}
      title={view.outcome ? t.closed : t.done}
      hint={isWhole ? t.doneHint : t.answered(own?.done ?? 0, rounds)}
    >
      {own?.score === null && (
        <p className="text-center text-balance">
          {t.comeBack}{" "}
          <b>
            <When at={closesAtOf(view) ?? 0} />
          </b>
        </p>
      )}
      <OwnResult view={view} />
      <GoHome />
    </End>
  );
}

type EndProps = { view: RoomView; title: string; hint: string; children: ReactNode };

function End({ view, title, hint, children }: EndProps): ReactNode {
  const me = ownPlayer(view);
  return (
    <div
      ref={adoptFocus}
      tabIndex={-1}
      className="flex min-h-0 flex-1 overflow-y-auto outline-none"
    >
      <div className="m-auto flex w-full max-w-md flex-col gap-3 p-3">
        <section className="overflow-hidden rounded-2xl border border-brass bg-paper shadow-box">
          <div
            role="alert"
            className="flex flex-col items-center bg-navy p-4 text-center text-on-navy"
          >
            {me && <Face number={me.face ?? 0} className="size-20 animate-award" />}
            {me && <Name className="font-bold">{me.name}</Name>}
            <h2 className="font-display text-2xl font-bold text-balance text-brass-light">
              {title}
            </h2>
            <p className="text-sm text-balance">{hint}</p>
          </div>
          <div className="flex flex-col gap-3 p-4 empty:hidden">{children}</div>
        </section>
        <Leaders view={view} />
      </div>
    </div>
  );
}

/** The player's figures, unless they are kept for the close, and the link to their answers. */
function OwnResult({ view }: { view: RoomView }): ReactNode {
  const t = useMessages(pupilMessages);
  const locale = useLocale();
  const { own } = quizOf(view);
  if (!own) return null;
  return (
    <>
      {own.score !== null && (
        <Tiles
          className="text-plum-ink"
          figures={[
            [t.score, inDigits(own.score, locale)],
            [t.rightAnswers, String(own.correct)],
            [t.place, own.place !== null && own.of !== null && t.outOf(own.place, own.of)],
          ]}
        />
      )}
      <ButtonLink variant="primary" href={`/answers/${view.matchId}`}>
        <ListChecks />
        {t.review}
      </ButtonLink>
    </>
  );
}

/** The teams' places, and the first few players'. A hidden ranking has neither. */
export function Leaders({ view }: { view: RoomView }): ReactNode {
  const t = useMessages(pupilMessages);
  const { leaders = [], teams = [], own } = quizOf(view);
  return (
    <>
      {teams.length > 0 && (
        <Places title={t.teams}>
          {teams.map(({ team, place, score }) => (
            <Place key={team} {...{ place, score }} isOwn={team === own?.team}>
              <span className="flex-1">{t.team(team)}</span>
            </Place>
          ))}
        </Places>
      )}
      {leaders.length > 0 && (
        <Places title={t.leaders}>
          {leaders.map(({ seat, place, score }) => {
            const player = playerAt(view, seat);
            return (
              player && (
                <Place key={seat} {...{ place, score }} isOwn={seat === view.seat}>
                  <Face number={player.face ?? 0} className="size-8" />
                  <Name className="flex-1">{player.name}</Name>
                </Place>
              )
            );
          })}
        </Places>
      )}
    </>
  );
}

function Places({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Panel title={title} className="p-3!">
      <ol aria-label={title}>{children}</ol>
    </Panel>
  );
}

type PlaceProps = { place: number; score: number; isOwn: boolean; children: ReactNode };

function Place({ place, score, isOwn, children }: PlaceProps): ReactNode {
  return (
    <li
      aria-current={isOwn}
      className={`flex min-h-9 items-center gap-2 rounded-lg px-2 font-bold ${isOwn ? "bg-plum-wash ring-2 ring-brass ring-inset" : ""}`}
    >
      <span className="w-5 shrink-0 text-center text-ink-soft tabular-nums">{place} </span>
      {children}
      <Points score={score} className="tabular-nums" />
    </li>
  );
}
