import type { Locale } from "../../../games/game";
import type { PackQuestion } from "../../../games/questions/kinds";
import { packLossMessages, type PackLossTexts } from "../../../i18n/pack-losses";

/** One thing that a format cannot hold. */
export type Loss = {
  /** Whether these questions are missing from the file. Otherwise they are in it, changed. */
  isLeftOut: boolean;
  /** Why, as a sentence in the language that was asked for. */
  message: string;
  /** The places of the questions in the pack, from 0. */
  questions: number[];
};

export type Exported = {
  content: string | Uint8Array<ArrayBuffer>;
  /** How many of the pack's questions are in the file. It may be none. */
  held: number;
  /** Those that leave questions out come first. */
  losses: Loss[];
};

type Change = keyof PackLossTexts["changed"];

/** A question as a format holds it, with how that changes it; or why the format cannot hold it. */
export type Fitted<Entry> =
  | { entry: Entry; changes: Partial<Record<Change, unknown>> }
  | { leftOut: keyof PackLossTexts["leftOut"] };

/** Fits each question to a format, and gathers the losses. A change counts if its value is truthy. */
export function fitAll<Entry>(
  questions: readonly PackQuestion[],
  locale: Locale,
  fit: (question: PackQuestion) => Fitted<Entry>,
): { entries: Entry[]; losses: Loss[] } {
  const { leftOut, changed } = packLossMessages[locale];
  const fitted = questions.map(fit);
  const lossesOf = (
    messages: Record<string, string>,
    applies: (each: Fitted<Entry>, reason: string) => boolean,
  ): Loss[] =>
    Object.entries(messages).map(([reason, message]) => ({
      isLeftOut: messages === leftOut,
      message,
      questions: fitted.flatMap((each, place) => (applies(each, reason) ? [place] : [])),
    }));
  const losses = [
    ...lossesOf(leftOut, (each, reason) => "leftOut" in each && each.leftOut === reason),
    ...lossesOf(
      changed,
      (each, reason) => "changes" in each && Boolean(Reflect.get(each.changes, reason)),
    ),
  ];
  return {
    entries: fitted.flatMap((each) => ("entry" in each ? [each.entry] : [])),
    losses: losses.filter((loss) => loss.questions.length > 0),
  };
}
