// What the screens of a lesson and of homework have in common.
import type { ReactNode } from "react";
import { Face } from "@/components/party/Face";
import { Countdown } from "@/components/room/Countdown";
import { ownPlayer } from "@/components/room/seated";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import type { PartyView } from "@/lib/games/versus/party/schemas";
import type { Reveal } from "@/lib/games/versus/schemas";
import { pupilMessages } from "@/lib/i18n/versus-pupil";
import type { RoomView } from "@/lib/rooms/view";
import { Streak } from "../card/Lives";
import { gradeOf, isPoll, Verdict, Voted } from "../reveal/Verdict";
import { Points } from "../room/Standings";
import { quizOf, type Quiz } from "../room/useQuiz";

const WASHES = {
  right: "border-success bg-right-wash",
  fair: "border-edge bg-paper",
  wrong: "border-danger bg-wrong-wash",
};

/** The player's face and name, and unless they are kept for the close, their streak and score. */
export function OwnBar({ view, own }: { view: RoomView; own?: PartyView["own"] }): ReactNode {
  const t = useMessages(pupilMessages);
  const me = ownPlayer(view);
  if (!me) return null;
  return (
    <div className="flex h-11 shrink-0 items-center gap-2 rounded-xl border border-line bg-paper pr-3 pl-1.5 font-bold shadow-card">
      <Face number={me.face ?? 0} className="size-9" />
      <p className="flex min-w-0 flex-1 flex-col items-start leading-tight">
        <Name>{me.name}</Name>
        {own?.team !== undefined && (
          <span className="text-xs text-ink-soft"> {t.team(own.team)}</span>
        )}
      </p>
      {own && own.score !== null && (
        <>
          <Streak length={own.streak ?? 0} />
          <Points score={own.score} className="ml-1 text-xl tabular-nums" />
        </>
      )}
    </div>
  );
}

/** The countdown, or the children while no clock runs. It keeps its height either way. */
export function ClockLine({
  session: { view, now },
  children,
}: GameScreenProps & { children?: ReactNode }): ReactNode {
  const { since, question } = quizOf(view);
  return (
    <div className="grid h-5 shrink-0 items-center">
      {view.deadline === null ? (
        children
      ) : (
        <Countdown
          {...{ since, now }}
          deadline={view.deadline}
          calm={!question}
          accent="bg-plum-ink"
        />
      )}
    </div>
  );
}

/** A card that takes the question's place while there is none. */
export function Interlude({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="navy-card flex min-h-0 flex-1 flex-col items-center justify-center gap-4 p-5 text-center text-lg text-balance">
      {children}
    </div>
  );
}

type NewsProps = {
  quiz: Quiz;
  /** Shown under the verdict. */
  detail?: ReactNode;
  /** Shown while there is no verdict. */
  children?: ReactNode;
  button?: ReactNode;
};

/** The band under the card. At a reveal it has the player's verdict, and takes its colour. */
export function News({ quiz: { reveal, marks }, detail, children, button }: NewsProps): ReactNode {
  const mark: Reveal["marks"][number] | undefined = marks?.[0];
  const isVote = reveal && isPoll(reveal.question);
  const wash = mark ? WASHES[isVote ? "fair" : gradeOf(mark)] : "border-transparent";
  return (
    <div className="flex h-14 shrink-0 items-center gap-2 md:h-16">
      <p
        role="status"
        className={`flex h-full min-w-0 flex-1 flex-col justify-center gap-1 rounded-xl border-2 px-1 text-center text-sm leading-none text-balance md:text-lg md:leading-none ${wash}`}
      >
        {!mark && <span className="leading-tight">{children}</span>}
        {mark && (isVote ? <Voted mark={mark} /> : <Verdict key={gradeOf(mark)} mark={mark} />)}
        {mark && detail && <span> {detail}</span>}
      </p>
      {button}
    </div>
  );
}
