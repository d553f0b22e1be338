// The presenter's buttons, which the projector, the remote and homework arrange in their own ways.
import {
  ChevronRight,
  ClipboardList,
  Flag,
  Lock,
  LockOpen,
  Pause,
  RotateCcw,
  SkipForward,
  Smartphone,
  TimerReset,
  Users,
  type LucideIcon,
} from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Confirm, Dialog } from "@/components/ui/Dialog";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import type { HostAction } from "@/lib/games/versus/party/schemas";
import { presenterMessages } from "@/lib/i18n/presenter";
import { Pairing } from "./Pairing";
import { Pupils } from "./Pupils";
import type { Lead } from "./useLead";

const ADDED_SECONDS = 15;

export type LeadProps = GameScreenProps & {
  lead: Lead;
  /** The invitation's link, or an empty string while it is loading. */
  url: string;
};

type ToolProps = { icon: LucideIcon; label: string; onClick: (() => void) | null };

/** A button with an icon. On the projector's bar its label is only a tooltip, and is read out. */
export function Tool({ icon: Icon, label, onClick }: ToolProps): ReactNode {
  return (
    <Button
      title={label}
      // Not `disabled`, which would drop the focus.
      aria-disabled={!onClick}
      onClick={() => onClick?.()}
      className="px-2! in-data-bar:size-10 in-data-bar:min-h-0 in-data-bar:shrink-0 aria-disabled:opacity-45"
    >
      <Icon />
      <span className="in-data-bar:sr-only">{label}</span>
    </Button>
  );
}

/** The main button, or at the podium the report and another match. */
export function GoOn({ session, lead }: Omit<LeadProps, "url">): ReactNode {
  const t = useMessages(presenterMessages);
  const { way, goOn } = lead;
  if (way) {
    return (
      <Button
        variant="primary"
        aria-disabled={!goOn}
        aria-keyshortcuts="Space Enter ArrowRight PageDown"
        className="min-w-52 aria-disabled:opacity-70"
        onClick={() => goOn?.()}
      >
        {t.ways[way]}
        <ChevronRight />
      </Button>
    );
  }
  // The second tap of a double tap on "Finish" would land on one of these.
  return (
    <div inert={!lead.isSettled} className="flex gap-2 *:grow">
      <Button
        disabled={session.pending !== null}
        onClick={() => void session.send({ type: "start" })}
      >
        <RotateCcw />
        {t.playAgain}
      </Button>
      <ReportLink session={session} />
    </div>
  );
}

export function ReportLink({ session }: GameScreenProps): ReactNode {
  const t = useMessages(presenterMessages);
  return (
    <ButtonLink variant="primary" href={`/reports/${session.view.matchId}`}>
      <ClipboardList />
      {t.report}
    </ButtonLink>
  );
}

/** What can be done to a match in play. */
export function MatchTools({ session, lead }: Omit<LeadProps, "url">): ReactNode {
  const t = useMessages(presenterMessages);
  const { view, send } = session;
  const { scene, way, skip } = lead;
  if (scene.name === "lobby" || scene.name === "podium") return null;
  const direct = (action: HostAction, step?: string): void =>
    void send({ type: "host", action, step });
  const addTime = (): void => direct({ type: "add-time", seconds: ADDED_SECONDS }, view.step);
  return (
    <>
      <Tool
        icon={Pause}
        label={t.pause}
        onClick={way === "resume" ? null : () => direct({ type: "pause" })}
      />
      {view.rules.secondsPerQuestion !== null && (
        <Tool
          icon={TimerReset}
          label={t.addTime(ADDED_SECONDS)}
          onClick={scene.name === "question" ? addTime : null}
        />
      )}
      <Tool icon={SkipForward} label={t.skip} onClick={skip} />
      <End session={session} texts={t.end} />
    </>
  );
}

type EndTexts = { label: string; title: string; hint: string };

export function End({ session, texts }: GameScreenProps & { texts: EndTexts }): ReactNode {
  const t = useMessages(presenterMessages);
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Tool icon={Flag} label={texts.label} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title={texts.title}
          yes={texts.label}
          no={t.cancel}
          busy={session.pending !== null}
          onYes={() => void session.send({ type: "host", action: { type: "end" } })}
          onNo={() => setAsking(false)}
        >
          <p>{texts.hint}</p>
        </Confirm>
      )}
    </>
  );
}

export function Door({ session: { view, send } }: GameScreenProps): ReactNode {
  const t = useMessages(presenterMessages);
  return (
    <Tool
      icon={view.locked ? Lock : LockOpen}
      label={view.locked ? t.unlock : t.lock}
      onClick={() => void send({ type: "lock", locked: !view.locked })}
    />
  );
}

type RoomToolsProps = Omit<LeadProps, "lead"> & { onPhone?: boolean };

/** What can be done to the room at any point: its pupils, its door and its remotes. */
export function RoomTools({ session, url, onPhone }: RoomToolsProps): ReactNode {
  const t = useMessages(presenterMessages);
  const [open, setOpen] = useState<"pupils" | "remote" | null>(null);
  const close = (): void => setOpen(null);
  const isPaired = Boolean(session.view.presenting?.remotes);
  const remote = isPaired ? t.remotes : t.useRemote;
  return (
    <>
      <Tool icon={Users} label={t.pupils} onClick={() => setOpen("pupils")} />
      <Door session={session} />
      {(isPaired || !onPhone) && (
        <Tool icon={Smartphone} label={remote} onClick={() => setOpen("remote")} />
      )}
      {open === "pupils" && (
        <Dialog wide title={t.pupils} onClose={close}>
          <Pupils session={session} />
        </Dialog>
      )}
      {open === "remote" && (
        <Dialog wide title={remote} onClose={close}>
          <Pairing session={session} url={url} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
