"use client";

import { Pause, Play, Share2 } from "lucide-react";
import { redirect } from "next/navigation";
import { useCallback, useMemo, useState, type ReactNode } from "react";
import type { Replayer } from "@/components/catalog/contract";
import { gameInfo } from "@/components/catalog/games";
import { loadReplayer } from "@/components/catalog/replays";
import { GoHome } from "@/components/pages/failures";
import { ShareLink } from "@/components/room/ShareLink";
import { Button, ButtonLink, IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Frame } from "@/components/ui/Frame";
import { Loading, Notice } from "@/components/ui/Notice";
import { Switch } from "@/components/ui/Switch";
import { useLoaded } from "@/hooks/useLoaded";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useReturnQuery } from "@/hooks/useReturnQuery";
import type { ReplayReply } from "@/lib/api/records";
import { api, type FailureReason } from "@/lib/client/api";
import type { RoomSession } from "@/lib/client/session";
import { appMessages } from "@/lib/i18n/app";
import { replayMessages } from "@/lib/i18n/replay";
import type { RoomView } from "@/lib/rooms/view";
import { useMe } from "@/store/me";
import styles from "./replay.module.css";
import { StepCount, Steps, usePlaybackKeys } from "./Steps";
import { Caption, OptionsMenu } from "./topBar";
import { Failed, fetchReplay, useMatch } from "./useMatch";
import { addressAt, usePlayback, type Playback } from "./usePlayback";

export function Replay({ matchId }: { matchId: string }): ReactNode {
  const { answer, retry } = useMatch(useCallback(() => fetchReplay(api, matchId), [matchId]));
  if (!answer) return <Loading />;
  if (!answer.ok && answer.reason === "no-replay") redirect(`/answers/${matchId}`);
  return answer.ok ? (
    <LoadedReplay {...answer.value} />
  ) : (
    <Refused failure={answer.reason} retry={retry} />
  );
}

function LoadedReplay(replay: ReplayReply): ReactNode {
  const { game } = replay.match;
  const { name } = useMessages(gameInfo(game).texts);
  const replayer = useLoaded(useCallback(() => loadReplayer(game), [game]));
  return replayer ? <Viewer {...replay} name={name} replayer={replayer} /> : <Loading />;
}

function Refused({ failure, retry }: { failure: FailureReason; retry(): void }): ReactNode {
  const t = useMessages(replayMessages);
  const app = useMessages(appMessages);
  const returnQuery = useReturnQuery();
  const me = useMe();
  if (failure === "replay-not-open") {
    return (
      <Notice title={t.notOpen} hint={t.notOpenHint}>
        <GoHome variant="primary" />
      </Notice>
    );
  }
  if (failure === "replay-private") {
    return (
      <Notice title={t.private} hint={t.privateHint}>
        {me?.accounts === "ready" && me.player?.kind !== "account" && (
          <ButtonLink variant="primary" href={`/sign-in${returnQuery}`}>
            {app.signIn}
          </ButtonLink>
        )}
        <GoHome />
      </Notice>
    );
  }
  if (failure === "match-not-found") {
    return (
      <Notice title={t.notFound} hint={t.notFoundHint}>
        <GoHome variant="primary" />
      </Notice>
    );
  }
  return <Failed title={t.failed} failure={failure} retry={retry} />;
}

type Props = ReplayReply & { name: string; replayer: Replayer };

/** The game's own screen, at one step of a finished match, above the controls. */
function Viewer({ match, seat, frames, name, replayer }: Props): ReactNode {
  const t = useMessages(replayMessages);
  const locale = useLocale();
  const steps = useMemo(
    () => replayer.stepsOf(frames.map(stopped), seat),
    [replayer, frames, seat],
  );
  const playback = usePlayback(steps, replayer.pauseMs);
  const [view, end] = [steps[playback.at], steps.at(-1)];
  if (!view || !end) throw new Error("A replay has at least its result");

  const session: RoomSession = {
    device: null,
    replay: { match, end },
    view,
    pending: null,
    send: async () => false,
    now: () => view.serverNow,
  };
  const day = new Intl.DateTimeFormat(locale, { dateStyle: "medium" }).format(match.endedAt);
  return (
    <Frame
      title={`${t.replay} · ${name}`}
      middle={<Caption name={name}>{`${t.replay} · ${day}`}</Caption>}
      tools={
        <>
          <Share at={playback.at} isPrivate={view.rules.pack !== undefined} />
          <OptionsMenu />
        </>
      }
    >
      <div role="region" aria-label={t.replay} tabIndex={0} className={styles.stage}>
        <replayer.Screen
          key={playback.jumps}
          {...{ session, seat, steps }}
          seek={playback.seek}
          goTo={playback.goTo}
        />
      </div>
      <Controls playback={playback} />
    </Frame>
  );
}

/** Returns the frame with no countdown, and with each clock stopped at the time that it then had. */
export function stopped(frame: RoomView): RoomView {
  const clocks = frame.clocks.map(
    (clock) =>
      clock && {
        leftMs: clock.deadline === null ? clock.leftMs : clock.deadline - frame.serverNow,
        deadline: null,
      },
  );
  return { ...frame, deadline: null, clocks };
}

function Controls({ playback }: { playback: Playback }): ReactNode {
  const t = useMessages(replayMessages);
  const { at, last, playing, seek } = playback;
  const speed = `${playback.speed.toLocaleString(useLocale())}×`;
  const Toggle = playing ? Pause : Play;
  usePlaybackKeys(playback);
  return (
    <section aria-label={t.controls} className="shrink-0 border-t-2 navy-bar border-b-0">
      <div className="mx-auto grid h-[4.625rem] max-w-4xl grid-cols-[3.5rem_minmax(0,1fr)_3.5rem] content-center items-center px-3 sm:flex sm:h-[3.375rem] sm:gap-4">
        <input
          type="range"
          aria-label={t.position}
          aria-valuetext={t.stepOf(at, last)}
          min={0}
          max={last}
          value={at}
          onChange={(event) => seek(event.target.valueAsNumber)}
          className="col-span-3 h-7 min-w-0 cursor-pointer accent-brass scheme-dark sm:flex-1"
        />
        <StepCount at={at} last={last} className="sm:w-16" />
        <div className="flex justify-center sm:order-first">
          <Steps {...playback}>
            <Button
              variant="primary"
              size="icon"
              className="mx-1 h-9 w-14 shrink!"
              aria-label={playing ? t.pause : t.play}
              aria-keyshortcuts="Space"
              onClick={playback.toggle}
            >
              <Toggle className="fill-current" />
            </Button>
          </Steps>
        </div>
        <Button
          variant="quiet"
          size="small"
          className="w-11 justify-self-end border border-current/30 px-0! tabular-nums"
          aria-label={t.speed(speed)}
          title={t.speed(speed)}
          onClick={playback.nextSpeed}
        >
          {speed}
        </Button>
      </div>
    </section>
  );
}

type ShareProps = { at: number; isPrivate: boolean };

function Share(props: ShareProps): ReactNode {
  const t = useMessages(replayMessages);
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton label={t.share} onClick={() => setOpen(true)}>
        <Share2 />
      </IconButton>
      {open && <ShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({ at, isPrivate, onClose }: ShareProps & { onClose(): void }): ReactNode {
  const t = useMessages(replayMessages);
  // The step is fixed when the dialog opens, because the replay may go on playing behind it.
  const [step] = useState(at);
  const [fromHere, setFromHere] = useState(false);
  return (
    <Dialog title={t.share} onClose={onClose}>
      <p className="text-ink-soft">{isPrivate ? t.privateShareHint : t.shareHint}</p>
      {step > 0 && <Switch label={t.fromHere(step)} checked={fromHere} onChange={setFromHere} />}
      <ShareLink url={addressAt(fromHere ? step : 0)} label={t.link} />
    </Dialog>
  );
}
