import { MessageCircle } from "lucide-react";
import { useId, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { reactionMessages } from "@/lib/i18n/reactions";
import { REACTIONS } from "@/lib/rooms/reactions";
import type { GameScreenProps } from "../session";
import { REACTION_ICONS } from "./icons";
import { Mute } from "./Mute";

/** It is not modal, so the game goes on behind it. */
export function Picker({ session, inBar }: GameScreenProps & { inBar: boolean }): ReactNode {
  const t = useMessages(reactionMessages);
  const id = useId();
  return (
    <>
      <Button variant="quiet" size={inBar ? "icon" : "medium"} title={t.react} popoverTarget={id}>
        <MessageCircle />
        <span className={inBar ? "sr-only" : ""}>{t.react}</span>
      </Button>
      <div
        id={id}
        popover="auto"
        role="group"
        aria-label={t.react}
        className={`w-80 rounded-2xl border border-brass bg-paper p-3 pb-1.5 text-sm text-ink shadow-box [--color-focus:var(--color-brass-ink)] ${inBar ? "inset-auto top-12 right-2" : "m-auto"}`}
      >
        <div className="mb-2 grid grid-cols-2 gap-2">
          {REACTIONS.map((reaction) => {
            const Icon = REACTION_ICONS[reaction];
            return (
              <Button
                key={reaction}
                className="justify-start px-2.5! whitespace-nowrap"
                popoverTarget={id}
                popoverTargetAction="hide"
                onClick={() => void session.send({ type: "react", reaction })}
              >
                <Icon className="text-brass-ink" />
                {t.said[reaction]}
              </Button>
            );
          })}
        </div>
        <Mute />
      </div>
    </>
  );
}
