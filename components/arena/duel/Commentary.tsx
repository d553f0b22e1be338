import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { DuelReveal } from "@/lib/games/arena/schemas";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import { duelMessages } from "@/lib/i18n/arena-match";
import { lastRound, useNames, type DuelProps } from "../match";
import { useSplitCode } from "../question/Prose";
import { OPTION_KEYS } from "./Keycap";
import { useBlowWords } from "./BlowSign";

/** The duel, for a screen reader: each question, and what came of each round. */
export function Commentary({ session: { view }, arena, duel }: DuelProps): ReactNode {
  const t = useMessages(duelMessages);
  const nameOf = useNames(view);
  const wordsFor = useBlowWords(arena);
  const splitCode = useSplitCode();
  const round = lastRound(duel);
  const removed = duel.duellists.some(({ seat }) => seat === view.seat) ? arena.removed : [];

  function asked({ text, category, snippet, options = [] }: AskedQuestion): string {
    const lettered = options.map((option, index) => `${OPTION_KEYS[index]}: ${option.text}.`);
    return [splitCode(text, category).join(""), snippet?.text, ...lettered].join(" ");
  }

  function told({ question, correctOptionId, explanation = "", blows }: DuelReveal): string {
    const right = question.options?.find(({ id }) => id === correctOptionId);
    return [
      `${t.rightOption}: ${right?.text}.`,
      splitCode(explanation, question.category).join(""),
      ...blows.map(
        (blow) => `${nameOf(blow.seat)}: ${wordsFor(blow)}. ${t.health(String(blow.health))}.`,
      ),
    ].join(" ");
  }

  const gone = (duel.question?.options ?? []).flatMap(({ id }, index) =>
    removed.includes(id) ? [OPTION_KEYS[index]] : [],
  );
  return (
    <div aria-live="polite" className="sr-only">
      <p>{round && told(round)}</p>
      <p>{duel.question && asked(duel.question)}</p>
      <p>{gone.length > 0 && `${t.removed}: ${gone.join(", ")}.`}</p>
    </div>
  );
}
