import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { GoHome } from "@/components/pages/failures";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { doorMessages } from "@/lib/i18n/door";
import { lobbyMessages } from "@/lib/i18n/lobby";

export type Shut = "locked" | "full" | "removed" | "replaced" | "unpaired" | "closed";

type Props = {
  why: Shut;
  /** Goes back to the form to join. */
  onJoin(): void;
  onWatch?(): void;
};

/** Tells someone why they have no seat, and what they can do about it. */
export function Door({ why, onJoin, onWatch }: Props): ReactNode {
  const t = useMessages(doorMessages);
  const { retry } = useMessages(appMessages);
  const { watchGame } = useMessages(lobbyMessages);
  const mayJoin = why === "full" || why === "replaced" || why === "unpaired";
  return (
    <Notice key={why} {...t[why]} calm={why !== "removed"}>
      {mayJoin && (
        <Button variant="primary" onClick={onJoin}>
          {why === "full" ? retry : t.joinAgain}
        </Button>
      )}
      {why === "locked" && onWatch && (
        <Button variant="primary" onClick={onWatch}>
          <Eye />
          {watchGame}
        </Button>
      )}
      <GoHome />
    </Notice>
  );
}
