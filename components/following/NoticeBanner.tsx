import { BellRing, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { findGame } from "@/components/catalog/games";
import { Link, NavigationProgress } from "@/components/ui/Button";
import { Name, Named } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useTrueFor } from "@/hooks/useTrueFor";
import { api } from "@/lib/client/api";
import { entropy } from "@/lib/client/entropy";
import { withQuickRetries } from "@/lib/client/retry";
import type { RoomNotice } from "@/lib/client/roomNotices";
import { followingMessages } from "@/lib/i18n/following";
import type { Command } from "@/lib/rooms/commands";
import { useFollowed } from "@/store/following";

/**
 * The banner ignores taps for this long, since it may appear under a finger that was aimed at the
 * page.
 */
const STRAY_TAP_MS = 600;
const DISMISSED_KEPT = 20;

const MAIN_BUTTON =
  "flex min-w-0 flex-1 items-center gap-2 rounded-xl pl-2.5 text-left hover:bg-current/10 @max-[5rem]:justify-center @max-[5rem]:pl-0";

/**
 * A room's notice, which leads to the room. It fits the slot that it is given, and in the smallest
 * shows only a bell.
 */
export function NoticeBanner({ notice }: { notice: RoomNotice }): ReactNode {
  const t = useMessages(followingMessages);
  const locale = useLocale();
  const router = useRouter();
  const armed = useTrueFor(true, STRAY_TAP_MS, false);
  const [answer, setAnswer] = useState<"accept" | "decline" | null>(null);
  const { kind, room, rival, key } = notice;
  const game = findGame(room.game)?.texts[locale].name;
  const roomPath = `/r/${room.code}`;
  const isOffer = kind === "rematch";
  const text = t[kind];

  async function send(command: Command): Promise<void> {
    const id = entropy.id();
    await withQuickRetries(() => api.command(room.code, command, id));
  }

  /** Goes to the room even if the request fails, since the room's page shows how things stand. */
  async function accept(): Promise<void> {
    setAnswer("accept");
    await send({ type: "rematch" });
    router.push(roomPath);
  }

  /**
   * Declining leaves the room, as going home from the result does, so that the rival stops waiting.
   */
  async function decline(): Promise<void> {
    setAnswer("decline");
    await send({ type: "leave", step: room.step });
    setAnswer(null);
  }

  function dismiss(): void {
    useFollowed.setState(({ dismissed }) => ({
      dismissed: [key, ...dismissed].slice(0, DISMISSED_KEPT),
    }));
  }

  const content = (
    <>
      <BellRing className="size-5 shrink-0 @min-[5rem]:@max-[16rem]:hidden" />
      <span className="min-w-0 @max-[5rem]:sr-only">
        <span className="flex overflow-hidden text-xs leading-tight font-bold whitespace-pre @min-[13rem]:text-sm">
          {typeof text === "string" ? text : <Named text={text} name={rival?.name ?? ""} />}
        </span>{" "}
        <span
          className={`block truncate text-xs leading-tight ${isOffer ? "font-bold underline" : ""}`}
        >
          {rival && typeof text === "string" && (
            <>
              <Name>{rival.name}</Name>
              {" · "}
            </>
          )}
          {isOffer ? t.accept : game}
        </span>
      </span>
    </>
  );

  return (
    <div
      role="alert"
      className={`flex size-full rounded-xl bg-brass text-on-brass shadow-box [--color-focus:var(--color-on-brass)] *:-outline-offset-4 ${armed ? "" : "*:pointer-events-none"}`}
    >
      {isOffer ? (
        <button
          type="button"
          className={MAIN_BUTTON}
          disabled={answer !== null}
          onClick={() => void accept()}
        >
          {content}
        </button>
      ) : (
        <Link href={roomPath} className={MAIN_BUTTON}>
          {content}
        </Link>
      )}
      <button
        type="button"
        aria-label={isOffer ? t.decline : t.dismiss}
        title={isOffer ? t.decline : t.dismiss}
        disabled={answer !== null}
        className="grid w-8 shrink-0 place-items-center rounded-xl hover:bg-current/10 @max-[5rem]:hidden @min-[16rem]:w-11"
        onClick={isOffer ? () => void decline() : dismiss}
      >
        <X className="size-4" />
      </button>
      {answer === "accept" && <NavigationProgress />}
    </div>
  );
}
