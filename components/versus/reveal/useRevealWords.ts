import type { Cast } from "@/components/questions/cast";
import { KIND_UI } from "@/components/questions/kinds";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Seat } from "@/lib/games/game";
import type { Reveal } from "@/lib/games/versus/schemas";
import { versusMessages } from "@/lib/i18n/versus";

type Words = {
  /** The right answer, the figures, their gap and the explanation, as sentences. */
  facts(reveal: Reveal): string;
  /** One of the reveal's figures, with what it is the figure of. */
  figure(reveal: Reveal, figure: Reveal["figures"][number]): string;
  /** What a seat answered. */
  answer(reveal: Reveal, seat: Seat): string;
  /** How far off its guess was. Null where it gave none, or the kind has no such measure. */
  miss(reveal: Reveal, seat: Seat): string | null;
  name(seat: Seat): string;
};

export function useRevealWords({ names, you }: Cast): Words {
  const t = useMessages(versusMessages);
  const locale = useLocale();
  const figure: Words["figure"] = ({ question }, { optionId, text }) =>
    `${question.options?.find(({ id }) => id === optionId)?.text ?? t.theAnswer}: ${text}`;

  return {
    figure,
    facts(reveal) {
      const right = KIND_UI[reveal.question.type].rightAnswer?.(reveal);
      const figures = reveal.figures.map((each) => figure(reveal, each));
      return [right && `${t.theAnswer}: ${right}`, ...figures, reveal.gap, reveal.explanation]
        .filter(Boolean)
        .join(". ");
    },
    answer({ question, marks }, seat) {
      const guess = marks[seat]?.answer;
      return guess ? KIND_UI[question.type].guessText(guess, question, locale) : t.noAnswer;
    },
    miss: (reveal, seat) => KIND_UI[reveal.question.type].missText?.(reveal, seat, locale) ?? null,
    name: (seat) => (seat === you ? t.you : (names[seat] ?? "—")),
  };
}
