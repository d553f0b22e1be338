import { Bomb, CloudFog, HeartHandshake, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import type { SabotageAction, Trick } from "@/lib/games/quiz/schemas";
import { trickMessages } from "@/lib/i18n/quiz-tricks";
import type { Quiz, QuizProps } from "./useQuiz";

export const TRICK_ICONS: Readonly<Record<Trick, LucideIcon>> = {
  "time-bomb": Bomb,
  fog: CloudFog,
  "life-steal": HeartHandshake,
};
const TRICKS: readonly Trick[] = ["time-bomb", "fog", "life-steal"];

/** A trick hits the next round, so in the last one there is none to play. */
export function canPlay({ state, terms, asking, cast }: Quiz): boolean {
  const own = cast.you === null ? undefined : state.sabotage?.[cast.you];
  const inTime = asking?.onAnswer && !asking.given && state.round < terms.rounds;
  return Boolean(own && own.tokens > 0 && !own.sent && inTime);
}

/** What a token can buy. */
export function Tricks({ session, quiz }: QuizProps): ReactNode {
  const { state, asking, cast } = quiz;
  const t = useMessages(trickMessages);
  const own = cast.you === null ? undefined : state.sabotage?.[cast.you];
  const open = canPlay(quiz) && !session.pending;
  const play = (action: SabotageAction): void => void session.send({ type: "act", action });
  return (
    <div role="group" aria-label={t.title} className="grid h-12 shrink-0 grid-cols-3 gap-2">
      {TRICKS.map((trick) => {
        const Icon = TRICK_ICONS[trick];
        const { name, effect, brief } = t.tricks[trick];
        return (
          <Button
            key={trick}
            size="small"
            variant={open ? "primary" : "secondary"}
            title={effect}
            disabled={!open}
            aria-label={name}
            className={`min-w-0 flex-col gap-0.5! px-1! leading-none! md:text-base ${own?.sent === trick ? "border-brass! bg-plum! text-on-lid! opacity-100!" : ""}`}
            onClick={() => play({ type: "sabotage", trick, questionId: asking?.question.id })}
          >
            <span className="flex items-center gap-1">
              <Icon className="size-[1em] shrink-0" />
              {name}
            </span>
            <span className="text-xs leading-none font-normal">{brief}</span>
          </Button>
        );
      })}
    </div>
  );
}
