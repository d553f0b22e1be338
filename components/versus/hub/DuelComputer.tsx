import { Cog } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useComputerRoom } from "@/hooks/useComputerRoom";
import { useMessages } from "@/hooks/useMessages";
import { hubMessages } from "@/lib/i18n/quiz-hub";
import { gameSettings } from "@/store/settings";
import { chosenTopics } from "../choices";
import { versusListing } from "../listing";

export function DuelComputer({ game }: { game: string }): ReactNode {
  const t = useMessages(hubMessages);
  const { busy, open } = useComputerRoom((settings) => ({
    game,
    rules: chosenTopics(settings),
    computers: [gameSettings(settings, versusListing.id).level],
  }));
  return (
    <Button variant="primary" disabled={busy} onClick={() => void open()}>
      <Cog />
      {t.computer}
    </Button>
  );
}
