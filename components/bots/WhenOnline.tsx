import type { ReactNode } from "react";
import { FailureToast } from "@/components/ui/FailureToast";
import { Panel } from "@/components/ui/Panel";
import { useOnlineBots } from "@/hooks/replies";
import { useMessages } from "@/hooks/useMessages";
import { botMessages } from "@/lib/i18n/bots";
import { Games } from "./Games";

/** On a bot's profile: the ways to challenge it, while it is there to answer. */
export function WhenOnline({ id }: { id: string }): ReactNode {
  const t = useMessages(botMessages);
  const bot = useOnlineBots().value?.bots.find((each) => each.id === id);
  return (
    bot && (
      <Panel title={t.challengeIt}>
        <Games bot={bot} />
        <FailureToast />
      </Panel>
    )
  );
}
