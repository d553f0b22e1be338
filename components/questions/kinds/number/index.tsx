import { Hourglass, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { Locale } from "@/lib/games/game";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import type { NumberGuess, PackNumber } from "@/lib/games/questions/number";
import { numberMessages, questionMessages } from "@/lib/i18n/questions";
import { inDigits, inShort } from "../../numbers";
import type { AnsweringProps, KindUi, PackUi } from "../contract";
import { NumberPad } from "./NumberPad";
import { closestSeats, missText, NumberReveal } from "./NumberReveal";

export const number = {
  name: "number" as const,
  layout: "keypad",
  hint: marginText,
  Answering,
  Reveal: NumberReveal,
  guessText: ({ value }, _, locale) => [inShort(value, locale)],
  missText,
  closestSeats,
  pack: {
    answers({ value, margin, unit }, locale) {
      const exactly = margin === 0 && numberMessages[locale].exactly;
      const parts = [
        exactly,
        written(value, locale),
        margin && `± ${written(margin, locale)}`,
        unit,
      ];
      return [{ text: parts.filter(Boolean).join(" "), right: true }];
    },
    loadFields: () => import("./Fields"),
  },
} satisfies KindUi<NumberGuess> & { pack: PackUi<PackNumber> };

function marginText({ margin, unit = "" }: AskedQuestion, locale: Locale): string | null {
  const t = numberMessages[locale];
  if (margin === undefined) return null;
  return margin === 0 ? t.mustBeExact : t.within(`${inDigits(margin, locale)} ${unit}`);
}

function Answering(props: AnsweringProps<NumberGuess>): ReactNode {
  const t = useMessages(numberMessages);
  const { lockedIn } = useMessages(questionMessages);
  const locale = useLocale();
  const { question, given, onAnswer } = props;
  if (onAnswer) return <NumberPad {...props} />;

  const Icon = given ? Lock : Hourglass;
  return (
    <div className="navy-card flex h-full flex-col items-center justify-center gap-2 p-4 text-center">
      <Icon className="size-8 text-brass" />
      <p className="eyebrow text-on-navy-soft">{given ? lockedIn : t.guessing}</p>
      <p className="font-bold">
        <span className="block text-5xl wrap-anywhere text-brass-light">
          {given ? inShort(given.value, locale) : "?"}
        </span>
        <span className="text-xl">{question.unit}</span>
      </p>
    </div>
  );
}

/** A number of four digits may be a year, so it gets no thousands mark. */
function written(value: number, locale: Locale): string {
  const mayBeYear = Math.abs(value) < 10_000 && Number.isInteger(value);
  return mayBeYear ? String(value) : inDigits(value, locale);
}
