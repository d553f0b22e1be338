import type { ReactElement } from "react";
import { ResultPanel } from "@/components/room/ResultPanel";
import type { GameScreenProps } from "@/components/room/session";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import { tableTexts } from "@/lib/i18n/y";
import { COLOUR_NAMES } from "../listing";

export function Result({
  session,
  ending,
}: GameScreenProps & { ending: string | undefined }): ReactElement {
  const t = useMessages(tableTexts);
  const colours = useMessages(COLOUR_NAMES);
  const winner = colours.find((_, seat) => session.view.outcome?.winners.includes(seat));
  return (
    <div ref={adoptFocus} tabIndex={-1} className="outline-none">
      <ResultPanel session={session} reason={ending ?? (winner && t.joined(winner))} />
    </div>
  );
}
