import { SlidersHorizontal } from "lucide-react";
import dynamic from "next/dynamic";
import { Suspense, useState, type ReactNode } from "react";
import type { GameScreenProps } from "@/components/room/session";
import { useMessages } from "@/hooks/useMessages";
import { roomMessages } from "@/lib/i18n/room";

const NewGame = dynamic(async () => (await import("@/components/room/NewGame")).NewGame);

/** Another level or other rules, without leaving the table. An online room has no such choice. */
export function NextGame({ session: { view, device } }: GameScreenProps): ReactNode {
  const t = useMessages(roomMessages);
  const [open, setOpen] = useState(false);
  if (!device) return null;
  return (
    <>
      <button
        type="button"
        className="flex min-h-6 items-center gap-1 rounded-md text-xs font-bold text-brass-ink underline underline-offset-2 md:text-sm"
        onClick={() => setOpen(true)}
      >
        <SlidersHorizontal className="size-3.5" />
        {t.levelAndRules}
      </button>
      <Suspense>
        {open && <NewGame gameId={view.game} device={device} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
