import type { ReactNode } from "react";
import { StillLife } from "@/components/art/StillLife";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import { resultMessages } from "@/lib/i18n/result";
import { Rematch } from "./Rematch";
import type { GameScreenProps } from "@/lib/client/session";

/** Takes the place of any game's screen once its match has been aborted, as there is nothing to show. */
export function Aborted({ session }: GameScreenProps): ReactNode {
  const t = useMessages(resultMessages);
  return (
    <div
      ref={adoptFocus}
      tabIndex={-1}
      className="m-auto flex w-full max-w-md flex-col items-center gap-6 p-3 outline-none"
    >
      <StillLife className="w-56 [@media(height<36rem)]:hidden" />
      <section className="w-full overflow-hidden rounded-2xl border border-brass bg-paper shadow-box">
        <div role="alert" className="bg-navy px-4 py-3 text-center text-on-navy">
          <h2 className="font-display text-2xl font-bold text-brass-light">{t.aborted}</h2>
          <p className="text-sm">{t.abortedHint}</p>
        </div>
        <div className="p-3 pb-4 sm:px-5">
          <Rematch session={session} />
        </div>
      </section>
    </div>
  );
}
