import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { resultMessages } from "@/lib/i18n/result";
import type { GameScreenProps } from "./session";
import { startWithComputers } from "./starting";

/** The host's rematch, where the teams are short of `count` players. */
export function RematchWithComputers({
  session,
  count,
}: GameScreenProps & { count: number }): ReactNode {
  const t = useMessages(resultMessages);

  return (
    <Button
      variant="primary"
      className="flex-1"
      disabled={session.pending !== null}
      onClick={() => void startWithComputers(session)}
    >
      <RotateCcw />
      {t.withComputers(count)}
    </Button>
  );
}
