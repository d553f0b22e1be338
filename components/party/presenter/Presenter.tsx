import { useEffect, useSyncExternalStore, type ReactNode } from "react";
import { FailureToast } from "@/components/ui/FailureToast";
import { Title } from "@/components/ui/Page";
import { useInviteUrl } from "@/hooks/replies";
import { useMessages } from "@/hooks/useMessages";
import type { Connection } from "@/lib/client/poller";
import type { GameScreenProps } from "@/lib/client/session";
import { roomMessages } from "@/lib/i18n/room";
import { Homework } from "./Homework";
import { Projector } from "./Projector";
import { Remote } from "./Remote";
import { titleOf } from "./scene";
import { useLead } from "./useLead";

/** Anything smaller is a phone, upright or on its side. */
const LARGE_SCREEN = "(width >= 768px) and (height >= 480px)";

type Props = GameScreenProps & { connection: Connection };

/** The whole page of whoever presents a room. */
export default function Presenter({ session, connection }: Props): ReactNode {
  const { reconnecting } = useMessages(roomMessages);
  const url = useInviteUrl(session.view.code);
  const Screen = session.view.rules.pace === "own" ? Homework : Lesson;
  return (
    <>
      <Screen session={session} url={url} />
      {(connection === "offline" || connection === "rate-limited") && (
        <p
          role="alert"
          className="fixed inset-x-0 top-1 z-40 mx-auto w-fit rounded-xl bg-danger px-4 py-1 font-bold text-on-danger"
        >
          {reconnecting}
        </p>
      )}
      <FailureToast />
    </>
  );
}

function Lesson({ session, url }: GameScreenProps & { url: string }): ReactNode {
  const lead = useLead(session);
  const isLarge = useSyncExternalStore(onResize, () => matchMedia(LARGE_SCREEN).matches);
  const Screen = isLarge ? Projector : Remote;
  useAwakeScreen(session.view.outcome === null);
  return (
    <>
      <Title text={titleOf(session.view)} />
      <Screen session={session} lead={lead} url={url} />
    </>
  );
}

function onResize(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

/** Over plain HTTP there is no wake lock. Elsewhere the browser drops it whenever the tab is hidden. */
function useAwakeScreen(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock.then((held) => held?.release());
    };
  }, [isWanted]);
}
