import { Ban, Eye, Flag, Pause, SaveOff, Settings, WifiOff } from "lucide-react";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import type { GameParts, ScreenModule } from "@/components/catalog/contract";
import { gameInfo } from "@/components/catalog/games";
import { GameGuide } from "@/components/catalog/GameGuide";
import { Button, ButtonLink, IconButton } from "@/components/ui/Button";
import { Confirm } from "@/components/ui/Dialog";
import { Frame } from "@/components/ui/Frame";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import { useTurnChime } from "@/hooks/useTurnChime";
import { clockFace } from "@/lib/client/duration";
import type { Connection } from "@/lib/client/poller";
import type { GameScreenProps } from "@/lib/client/session";
import type { Instant } from "@/lib/games/game";
import { roomMessages } from "@/lib/i18n/room";
import { useUnsaved } from "@/store/deviceStore";
import { GameMenu } from "./GameMenu";
import { optional } from "./optional";
import { MuteReactions, SayReaction } from "./reactions";
import { leaveIfFinished } from "./Rematch";
import { canJoin, isOwnTurn, playerName, rivalsOf } from "./seated";

const RatingsInPlay = optional(async () => (await import("./RatingsInPlay")).RatingsInPlay);

/** The invitation loads on demand, as a match on the device never shows it. */
const Invite = dynamic(async () => (await import("./Invite")).Invite);

const PILL =
  "flex min-h-7 items-center gap-1.5 rounded-full px-3 text-sm leading-none font-bold [&>svg]:size-4 [&>svg]:shrink-0";
const QUIET = `${PILL} bg-navy-deep text-brass-light`;
const LOUD = `${PILL} bg-brass text-on-brass`;

type Props = GameScreenProps & {
  screen: ScreenModule;
  parts: GameParts;
  connection: Connection;
  /** The host's part of the menu. */
  hosting?: ReactNode;
  onSit?(): void;
};

/** The top bar of a match, above the game's own screen. */
export function GameFrame({
  session,
  screen,
  parts,
  connection,
  hosting,
  onSit,
}: Props): ReactNode {
  const t = useMessages(roomMessages);
  const { view } = session;
  const { name } = useMessages(gameInfo(view.game).texts);
  useTurnChime(!session.device && isOwnTurn(view));

  return (
    <Frame
      title={isOwnTurn(view) ? `${t.yourTurn} · ${name}` : name}
      onHome={() => leaveIfFinished(session)}
      middle={<Status session={session} connection={connection} name={name} onSit={onSit} />}
      tools={
        <>
          <SayReaction session={session} inBar />
          <Resign key={view.matchId} session={session} resigning={screen.resigning} />
          <Options {...{ session, parts, hosting }} />
        </>
      }
    >
      <screen.default key={view.matchId} session={session} />
    </Frame>
  );
}

type StatusProps = GameScreenProps & { connection: Connection; name: string; onSit?(): void };

/**
 * The middle of the top bar: the game's name, and any urgent notice. Notices go here so that the
 * board never shifts.
 */
export function Status({ session, connection, name, onSit }: StatusProps): ReactNode {
  const t = useMessages(roomMessages);
  const unsaved = useUnsaved() && session.device !== null;
  const { view } = session;

  function urgentNotice(): ReactNode {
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

  const notice = urgentNotice();
  return (
    <div className="flex min-w-0 items-center justify-center sm:gap-3">
      <div className={`min-w-0 text-center ${notice ? "max-sm:sr-only" : ""}`}>
        <h1 className="truncate font-display leading-tight font-bold tracking-wide">{name}</h1>
        {view.rated && (
          <p className="text-xs leading-none font-bold whitespace-nowrap text-brass-light">
            <span>{t.rated}</span>
            {!view.outcome && <RatingsInPlay view={view} />}
          </p>
        )}
      </div>
      <div role="status">{notice}</div>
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

type ResignProps = GameScreenProps & Pick<ScreenModule, "resigning">;

function Resign({ session, resigning }: ResignProps): ReactNode {
  const t = useMessages(roomMessages);
  const locale = useLocale();
  const [asking, setAsking] = useState(false);
  const { view } = session;
  if (view.seat === null) return null;

  const consequence = resigning?.(view);
  const over = view.outcome !== null || consequence === null;
  const hint = consequence?.[locale] ?? (rivalsOf(view).length > 1 ? t.othersPlayOn : t.resignHint);

  function end(type: "resign" | "abort"): void {
    setAsking(false);
    void session.send({ type: "act", action: { type } });
  }

  return (
    <>
      <IconButton label={t.resign} disabled={over} onClick={() => setAsking(true)}>
        <Flag />
      </IconButton>
      {asking && !over && (
        <Confirm
          title={t.resignTitle}
          yes={t.resign}
          no={t.keepPlaying}
          onYes={() => end("resign")}
          onNo={() => setAsking(false)}
        >
          <p>{session.device?.shared ? t.resignsFor(playerName(view, view.seat)) : hint}</p>
          {view.canAbort && !session.device && (
            <div className="flex flex-col gap-2 rounded-xl border border-line bg-sunken p-3">
              <p className="text-sm">{t.abortHint}</p>
              <Button variant="primary" onClick={() => end("abort")}>
                <Ban />
                {t.abort}
              </Button>
            </div>
          )}
        </Confirm>
      )}
    </>
  );
}

/** A room's menu: online it invites spectators, and on the device it leads to the settings. */
function Options({
  session,
  parts,
  hosting,
}: Pick<Props, "session" | "parts" | "hosting">): ReactNode {
  const { view, device } = session;
  const t = useMessages(roomMessages);
  const unsaved = useUnsaved();
  const guide = <GameGuide game={gameInfo(view.game)} parts={parts} />;

  if (device) {
    return (
      <GameMenu
        guide={guide}
        settings={unsaved && <p className="font-bold text-danger">{t.unsaved}</p>}
      >
        <ButtonLink href="/settings">
          <Settings />
          {t.levelAndRules}
        </ButtonLink>
      </GameMenu>
    );
  }
  const content = (
    <>
      <p>{t.watchHint}</p>
      <Invite code={view.code} />
    </>
  );
  return (
    <GameMenu
      guide={guide}
      settings={
        <>
          <MuteReactions />
          {hosting}
        </>
      }
      page={{ title: t.watchTitle, icon: <Eye />, content }}
    />
  );
}
