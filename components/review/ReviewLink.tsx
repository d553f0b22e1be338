import { ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { findGame } from "@/components/catalog/games";
import { Link } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import type { RoomSession } from "@/lib/client/session";
import { messages } from "@/lib/i18n/messages";

/** The label is here so that a game's page need not load all the review's messages. */
const LABEL = messages({ en: "Review", es: "Revisar" });

type Props = { gameId: string; source: Source; className?: string };

/** Links to a match's review, if its game has one. */
export function ReviewLink({ gameId, source, className = "" }: Props): ReactNode {
  const label = useMessages(LABEL);
  const href = reviewAddress(gameId, source);
  if (!href) return null;
  return (
    <Link
      href={href}
      className={`inline-flex min-h-6 items-center gap-1 rounded-full bg-navy px-2 text-sm font-bold text-brass-light ring-1 ring-brass ring-inset hover:brightness-125 ${className}`}
    >
      <ScanSearch className="size-4" />
      {label}
    </Link>
  );
}

/** Where to find a finished match. The room serves when the match has no record. */
type Source = {
  readonly match?: string;
  readonly room?: string;
  readonly device?: "solo" | "pass";
};

/** The URL of a match's review, or null if its game has none. */
export function reviewAddress(gameId: string, source: Source): string | null {
  if (!findGame(gameId)?.review) return null;
  return `/review/${gameId}?${new URLSearchParams(source)}`;
}

export function sourceOf({ device, replay, view }: RoomSession): Source {
  if (device) return { device: device.shared ? "pass" : "solo" };
  return replay ? { match: replay.match.id } : { match: view.matchId ?? "", room: view.code };
}
