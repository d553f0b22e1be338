import { useEffect, useState, type ReactNode } from "react";
import { Avatar } from "@/components/room/Avatar";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { clockFace } from "@/lib/client/duration";
import { quickMessages } from "@/lib/i18n/quick";
import { roomMessages } from "@/lib/i18n/room";
import { useSettings } from "@/store/settings";

const SEAT = "flex min-w-0 flex-col items-center gap-2 font-bold";
const COUNTER = "size-18 text-3xl lg:size-24 lg:text-5xl";

/** The seeker, the empty seat across from them, and how long it has been empty. */
export function FreeSeat(): ReactNode {
  const t = useMessages(quickMessages);
  const { you } = useMessages(roomMessages);
  const name = useSettings((settings) => settings.name) || you;
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const since = Date.now();
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - since) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);

  return (
    <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-2 pt-2">
      <div className={SEAT}>
        <Avatar player={{ name, kind: "guest", present: true }} className={COUNTER} />
        <Name>{name}</Name>
      </div>
      <p
        role="timer"
        aria-label={t.waited}
        className="mb-8 rounded-lg bg-sunken px-2.5 py-1 text-xl font-bold tabular-nums shadow-well"
      >
        {clockFace(1000 * seconds)}
      </p>
      <div className={`${SEAT} text-ink-soft`}>
        <span className="relative">
          <Avatar player={{ name: "?", kind: "guest", present: false }} className={COUNTER} />
          <span className="absolute -inset-1.5 animate-spin rounded-full border-3 border-transparent border-t-brass [animation-duration:2.4s]" />
        </span>
        {t.freeSeat}
      </div>
    </div>
  );
}
