import { inShort, roughly } from "@/components/questions/numbers";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Seat } from "@/lib/games/game";
import type { Reveal } from "@/lib/games/versus/schemas";
import { versusMessages } from "@/lib/i18n/versus";
import type { Cast } from "@/components/questions/cast";
import { isByDifference } from "./scale";

/** Beyond this, the exact figure is only noise. */
const MOST_TIMES = 1000;

type Words = {
  /** The figures and the gap, in sentences. */
  facts(reveal: Reveal): string;
  /** What a seat answered. */
  answer(reveal: Reveal, seat: Seat): string;
  /** How far off a guess is, at that share of the truth. */
  ratio(share: number): string;
  /** How far off its number was. Null where it gave none. */
  miss(reveal: Reveal, seat: Seat): string | null;
  name(seat: Seat): string;
};

export function useRevealWords({ names, you }: Cast): Words {
  const t = useMessages(versusMessages);
  const locale = useLocale();
  const optionText = ({ question }: Reveal, id?: string): string | undefined =>
    question.options?.find((option) => option.id === id)?.text;

  function ratio(share: number): string {
    if (share > MOST_TIMES) return t.wildlyOver(inShort(MOST_TIMES, locale));
    if (share > 0 && share < 1 / MOST_TIMES) return t.wildlyUnder(inShort(MOST_TIMES, locale));
    if (share >= 2) return t.timesOver(roughly(share, locale));
    if (share > 0 && share <= 0.5) return t.timesUnder(roughly(1 / share, locale));
    const percent = roughly(Math.max(0.1, Math.abs(share - 1) * 100), locale);
    return share > 1 ? t.percentOver(percent) : t.percentUnder(percent);
  }

  return {
    ratio,
    facts(reveal) {
      const right = optionText(reveal, reveal.correctOptionId);
      const figures = reveal.figures.map(
        ({ optionId, text }) => `${optionText(reveal, optionId) ?? t.theAnswer}: ${text}`,
      );
      return [right && `${t.theAnswer}: ${right}`, ...figures, reveal.gap, reveal.explanation]
        .filter(Boolean)
        .join(". ");
    },
    answer(reveal, seat) {
      const answer = reveal.marks[seat]?.answer;
      if (!answer) return t.noAnswer;
      return "value" in answer
        ? inShort(answer.value, locale)
        : (optionText(reveal, answer.optionId) ?? "");
    },
    miss({ question, marks, figures: [truth] }, seat) {
      const { answer, deviation } = marks[seat] ?? {};
      if (!answer || !("value" in answer) || !truth) return null;
      if (answer.value === truth.value) return t.spotOn;
      if (isByDifference(truth.value, question.margin)) {
        if (deviation === 0) return t.withinMargin;
        const amount = inShort(Number(Math.abs(answer.value - truth.value).toPrecision(4)), locale);
        return answer.value > truth.value ? t.over(amount) : t.under(amount);
      }
      return ratio(answer.value / truth.value);
    },
    name: (seat) => (seat === you ? t.you : (names[seat] ?? "—")),
  };
}
