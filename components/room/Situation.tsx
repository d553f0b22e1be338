import { Eye, Pause, SaveOff, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import { clockFace } from "@/lib/client/duration";
import type { Connection } from "@/lib/client/poller";
import type { GameScreenProps } from "@/lib/client/session";
import type { Instant } from "@/lib/games/game";
import { roomMessages } from "@/lib/i18n/room";
import { useUnsaved } from "@/store/deviceStore";
import { optional } from "./optional";
import { canJoin } from "./seated";

const Stakes = optional(async () => (await import("./Stakes")).Stakes);

const PILL =
  "flex min-h-7 items-center gap-1.5 rounded-full px-3 text-sm leading-none font-bold [&>svg]:size-4 [&>svg]:shrink-0";
const QUIET = `${PILL} bg-lid-deep text-brass-light`;
const LOUD = `${PILL} bg-brass text-on-brass`;

type Props = GameScreenProps & { connection: Connection; name: string; onSit?(): void };

/** The game's name, which gives way to anything more pressing so that the board never shifts. */
export function Situation({ session, connection, name, onSit }: Props): ReactNode {
  const t = useMessages(roomMessages);
  const unsaved = useUnsaved() && session.device !== null;
  const { view } = session;

  function pressing(): ReactNode {
    if (connection === "paused")
      return (
        <span className={QUIET}>
          <Pause />
          {t.paused}
        </span>
      );
    if (connection !== "live")
      return (
        <span className={LOUD}>
          <WifiOff />
          {t.reconnecting}
        </span>
      );
    if (view.claimableAt !== null) return <Claim session={session} from={view.claimableAt} />;
    if (unsaved)
      return (
        <span className={QUIET} title={t.unsaved}>
          <SaveOff />
          {t.notSaved}
        </span>
      );
    if (view.seat !== null) return null;
    return canJoin(view) ? (
      <button type="button" className={LOUD} onClick={onSit}>
        {t.join}
      </button>
    ) : (
      <span className={QUIET}>
        <Eye />
        {t.watching}
      </span>
    );
  }

  const news = pressing();
  return (
    <div className="flex min-w-0 items-center justify-center sm:gap-3">
      <div className={`min-w-0 text-center ${news ? "max-sm:sr-only" : ""}`}>
        <h1 className="truncate font-display leading-tight font-bold tracking-wide">{name}</h1>
        {view.rated && (
          <p className="text-xs leading-none font-bold whitespace-nowrap text-brass-light">
            <span>{t.rated}</span>
            {!view.outcome && <Stakes view={view} />}
          </p>
        )}
      </div>
      <div role="status">{news}</div>
    </div>
  );
}

function Claim({ session, from }: GameScreenProps & { from: Instant }): ReactNode {
  const t = useMessages(roomMessages);
  const ms = useTimeLeft(from, session.now);
  return ms > 0 ? (
    <span role="timer" aria-live="off" className={`${QUIET} tabular-nums`}>
      {t.claimIn(clockFace(ms))}
    </span>
  ) : (
    <button
      type="button"
      className={LOUD}
      disabled={session.pending !== null}
      onClick={() => void session.send({ type: "act", action: { type: "claim" } })}
    >
      {t.claim}
    </button>
  );
}
