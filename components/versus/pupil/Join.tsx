import { CalendarClock, Eye, EyeOff, Timer, TimerOff } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Door } from "@/components/room/Door";
import { NameForm } from "@/components/room/NameForm";
import { isInPlay } from "@/components/room/seated";
import { Page, Panel } from "@/components/ui/Page";
import { When } from "@/components/ui/When";
import { useMessages } from "@/hooks/useMessages";
import { api, type FailureReason } from "@/lib/client/api";
import { entropy } from "@/lib/client/entropy";
import type { Instant } from "@/lib/games/game";
import { lobbyMessages } from "@/lib/i18n/lobby";
import { roomMessages } from "@/lib/i18n/room";
import { pupilMessages } from "@/lib/i18n/versus-pupil";
import type { RoomView } from "@/lib/rooms/view";
import { Emblem } from "../art/Emblem";
import { shownRules } from "../room/useQuiz";
import { closesAtOf } from "./ownView";

type Props = { view: RoomView; name: string; refresh(): void };

/** What a lesson's or homework's link opens: what it is, a box for a name, and one button. */
export function Join({ view, name, refresh }: Props): ReactNode {
  const t = useMessages(pupilMessages);
  const { lateHint } = useMessages(lobbyMessages);
  const { roomCode } = useMessages(roomMessages);
  // A crowd's view does not list its seats, so only the refusal says that it is full.
  const [isFull, setFull] = useState(false);
  const { presenter, generatedNames } = view.rules;
  const closesAt = closesAtOf(view);
  const isHomework = closesAt !== null;

  async function join(): Promise<FailureReason | null> {
    const reply = await api.command(view.code, { type: "join" }, entropy.id());
    refresh();
    setFull(!reply.ok && reply.reason === "room-full");
    return reply.ok ? null : reply.reason;
  }

  if (isFull) return <Door why="full" onJoin={() => setFull(false)} />;
  return (
    <Page title={name} className="max-w-lg! sm:gap-4">
      <div className="navy-card flex items-center gap-4 px-5 py-4">
        <Emblem mode={isHomework ? "homework" : "party"} className="w-16 shrink-0" />
        <div className="min-w-0">
          <p className="eyebrow text-on-navy-soft">
            {isHomework ? t.homework : roomCode(view.code)}
          </p>
          <h1 className="font-display text-xl leading-tight font-bold wrap-anywhere text-brass-light sm:text-2xl">
            <bdi>{name}</bdi>
          </h1>
          <p className="text-sm">{t.questions(shownRules(view).rounds)}</p>
        </div>
      </div>
      <Panel className="flex flex-col gap-4">
        {isHomework && <Terms view={view} closesAt={closesAt} />}
        {!isHomework && isInPlay(view) && <p className="font-bold">{lateHint}</p>}
        <NameForm
          action={isHomework ? t.begin : t.join}
          // A teacher could not tell who "Guest 123" was.
          name={generatedNames ? "none" : presenter ? "required" : "optional"}
          onIdentified={join}
        >
          {generatedNames !== undefined && <p>{t.nameIsGiven}</p>}
        </NameForm>
      </Panel>
      {presenter === true && isInPlay(view) && <OtherPhone isHomework={isHomework} />}
    </Page>
  );
}

function Terms({ view: { rules }, closesAt }: { view: RoomView; closesAt: Instant }): ReactNode {
  const t = useMessages(pupilMessages);
  const seconds = Number(rules.secondsPerQuestion);
  const isSecret = rules.answers === "at-close";
  return (
    <ul className="flex flex-col gap-2 leading-snug *:flex *:gap-2.5 [&_svg]:size-5 [&_svg]:shrink-0 [&_svg]:text-plum-ink">
      <li className="font-bold">
        <CalendarClock />
        <span>
          {t.closes} <When at={closesAt} />
        </span>
      </li>
      <li>
        {seconds ? <Timer /> : <TimerOff />}
        {seconds ? t.timed(seconds) : t.untimed}
      </li>
      <li>
        {isSecret ? <EyeOff /> : <Eye />}
        {t.oneAttempt} {isSecret ? t.answersAtClose : t.answersAtOnce}
      </li>
    </ul>
  );
}

/** How a pupil whose phone has died gets their place back. */
function OtherPhone({ isHomework }: { isHomework: boolean }): ReactNode {
  const t = useMessages(pupilMessages);
  return (
    <p className="px-2 text-center text-sm text-balance text-ink-soft">
      <b className="block text-ink">{isHomework ? t.otherDevice : t.otherPhone}</b>{" "}
      {isHomework ? t.otherDeviceHint : t.otherPhoneHint}
    </p>
  );
}
