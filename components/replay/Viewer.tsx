import { useMemo, type ReactNode } from "react";
import type { Replayer } from "@/components/catalog/contract";
import type { RoomSession } from "@/components/room/session";
import { Frame } from "@/components/ui/Frame";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { ReplayReply } from "@/lib/api/records";
import { replayMessages } from "@/lib/i18n/replay";
import { Caption } from "./Caption";
import { ComfortMenu } from "./ComfortMenu";
import { Controls } from "./Controls";
import styles from "./replay.module.css";
import { Share } from "./Share";
import { stopped } from "./stopped";
import { usePlayback } from "./usePlayback";

type Props = ReplayReply & { name: string; replayer: Replayer };

/** The game's own screen, at one step of a finished match, above the controls. */
export function Viewer({ match, seat, frames, name, replayer }: Props): ReactNode {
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
          <ComfortMenu />
        </>
      }
    >
      <div role="region" aria-label={t.replay} tabIndex={0} className={styles.stage}>
        <replayer.Screen
          key={playback.cuts}
          {...{ session, seat, steps }}
          seek={playback.seek}
          goTo={playback.goTo}
        />
      </div>
      <Controls playback={playback} />
    </Frame>
  );
}
