import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { resultMessages } from "@/lib/i18n/result";
import { usualLevel } from "@/store/settings";
import type { GameScreenProps } from "./session";

/** The host's rematch, where the teams are short of `count` players. */
export function RematchWithComputers({
  session: { view, pending, send },
  count,
}: GameScreenProps & { count: number }): ReactNode {
  const t = useMessages(resultMessages);

  async function start(): Promise<void> {
    const filled = await send({ type: "fill", computer: usualLevel(view.game) });
    if (filled && !view.rules.autoStart) await send({ type: "start" });
  }

  return (
    <Button
      variant="primary"
      className="flex-1"
      disabled={pending !== null}
      onClick={() => void start()}
    >
      <RotateCcw />
      {t.withComputers(count)}
    </Button>
  );
}
