import { Bomb, CloudFog, HeartHandshake, type LucideIcon } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Named } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { playSound } from "@/lib/client/sound";
import { rivalOf } from "@/lib/games/game";
import type { SabotageAction, Trick } from "@/lib/games/versus/schemas";
import { trickMessages } from "@/lib/i18n/versus-tricks";
import { TRICK } from "../sounds";
import type { Quiz, QuizProps } from "./useQuiz";

const TRICK_ICONS: Readonly<Record<Trick, LucideIcon>> = {
  "time-bomb": Bomb,
  fog: CloudFog,
  "life-steal": HeartHandshake,
};
const TRICKS: readonly Trick[] = ["time-bomb", "fog", "life-steal"];

/** A trick hits the next round, so in the last one there is none to play. */
function canPlay({ state, rules, asking, players }: Quiz): boolean {
  const own = players.you === null ? undefined : state.sabotage?.[players.you];
  const inTime = asking?.onAnswer && !asking.given && state.round < rules.rounds;
  return Boolean(own && own.tokens > 0 && !own.sent && inTime);
}

/** The buttons that spend a token on a trick. */
export function Tricks({ session, quiz }: QuizProps): ReactNode {
  const { state, asking, players } = quiz;
  const t = useMessages(trickMessages);
  const own = players.you === null ? undefined : state.sabotage?.[players.you];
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
            className={`min-w-0 flex-col gap-0.5! px-1! leading-none! md:text-base ${own?.sent === trick ? "border-brass! bg-plum! text-on-navy! opacity-100!" : ""}`}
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

/** Describes the tricks in play, and plays a sound for each new one. Null where there is nothing to say. */
export function useTrickNews(quiz: Quiz): ReactNode {
  const { sabotage, round } = quiz.state;
  const { you, names } = quiz.players;
  const t = useMessages(trickMessages);
  const sent =
    sabotage?.flatMap(({ sent }, seat) => (sent ? [`${round} ${seat}`] : [])).join() ?? "";
  const [known] = useState(sent);
  useEffect(() => {
    if (sent && sent !== known) playSound(TRICK);
  }, [sent, known]);
  if (!sabotage) return null;

  const lines = sabotage.flatMap(({ suffers, sent }, seat) => {
    const isYou = seat === you;
    const describe = (
      trick: Trick,
      sentence: (who: string, trick: string) => string,
    ): ReactNode => (
      <Named name={names[seat] ?? ""} text={(who) => sentence(who, t.tricks[trick].name)} />
    );
    const now = suffers && {
      trick: suffers,
      text: isYou ? t.tricks[suffers].suffered : describe(suffers, t.suffers),
      rank: isYou ? 0 : 3,
    };
    const next = sent && {
      trick: sent,
      text: isYou ? t.youSent(t.tricks[sent].name) : describe(sent, t.sent),
      rank: rivalOf(seat) === you ? 1 : 2,
    };
    return [now, next].filter((line) => line !== null);
  });
  if (lines.length === 0) {
    const tokens = you === null ? 0 : (sabotage[you]?.tokens ?? 0);
    if (canPlay(quiz)) return <b>{t.spend(tokens)}</b>;
    // In the first round, the status line shows the hint that every duel has.
    const early = round > 1 && round < quiz.rules.rounds - 1;
    return early && tokens === 0 && quiz.asking?.onAnswer ? t.earn : null;
  }
  // Only two lines fit, so the tricks that hit the viewer come first.
  return lines
    .sort((a, b) => a.rank - b.rank)
    .slice(0, 2)
    .map(({ trick, text, rank }, index) => {
      const Icon = TRICK_ICONS[trick];
      return (
        <span
          key={index}
          className={`flex items-center justify-center gap-1.5 font-bold ${rank === 0 ? "text-danger" : "text-plum-ink"}`}
        >
          <Icon className="size-[1.2em] shrink-0" />
          <span className="flex min-w-0 whitespace-pre">{text} </span>
        </span>
      );
    });
}
