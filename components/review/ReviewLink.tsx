import { ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { findGame } from "@/components/catalog/games";
import type { RoomSession } from "@/lib/client/session";
import { Link } from "@/components/ui/Link";
import { useMessages } from "@/hooks/useMessages";
import { messages } from "@/lib/i18n/messages";

/** Not among the review's messages, which a game's page would then have to carry. */
const LABEL = messages({ en: "Review", es: "Revisar" });

type Props = { gameId: string; source: Source; className?: string };

/** Nothing, for a game that has no review. */
export function ReviewLink({ gameId, source, className = "" }: Props): ReactNode {
  const label = useMessages(LABEL);
  const href = reviewAddress(gameId, source);
  if (!href) return null;
  return (
    <Link
      href={href}
      className={`inline-flex min-h-6 items-center gap-1 rounded-full bg-lid px-2 text-sm font-bold text-brass-light ring-1 ring-brass ring-inset hover:brightness-125 ${className}`}
    >
      <ScanSearch className="size-4" />
      {label}
    </Link>
  );
}

/** Where a finished match is kept. A room stands in for the record, where there is none. */
type Source = {
  readonly match?: string;
  readonly room?: string;
  readonly device?: "solo" | "pass";
};

/** Null for a game that has no review. */
export function reviewAddress(gameId: string, source: Source): string | null {
  if (!findGame(gameId)?.review) return null;
  return `/review/${gameId}?${new URLSearchParams(source)}`;
}

export function sourceOf({ device, replay, view }: RoomSession): Source {
  if (device) return { device: device.shared ? "pass" : "solo" };
  return replay ? { match: replay.match.id } : { match: view.matchId ?? "", room: view.code };
}
