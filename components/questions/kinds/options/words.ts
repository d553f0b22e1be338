import type { AskedQuestion, PackQuestion } from "@/lib/games/questions/kinds";
import { letterOf } from "@/lib/questions/packs/letters";
import { spoken } from "../../spoken";
import type { PackAnswer } from "../contract";

export type Option = NonNullable<AskedQuestion["options"]>[number];

/** The options that have those ids, in the order of the ids. */
export function optionsOf({ options = [] }: AskedQuestion, ids: readonly string[] = []): Option[] {
  return ids.flatMap((id) => options.filter((option) => option.id === id));
}

export function readOutLettered({ options = [] }: AskedQuestion): string[] {
  return options.map(({ text }, place) => `${letterOf(place)}: ${spoken(text)}.`);
}

/** A pack's options for its lists. More than two have letters, since one may say "A and B". */
export function listedOptions(
  question: Extract<PackQuestion, { options: string[] }>,
): PackAnswer[] {
  const { options } = question;
  return options.map((text, place) => ({
    text,
    right: "correct" in question && question.correct.includes(place),
    ...(options.length > 2 && { label: `${letterOf(place)})` }),
  }));
}

/** The option that a key stands for: "b" and "2" are both the second. */
export function optionForKey(options: readonly Option[], key: string): Option | undefined {
  return options.find((_, place) => [letterOf(place).toLowerCase(), `${place + 1}`].includes(key));
}

export function shortcutsOf(place: number): string {
  return place < 9 ? `${letterOf(place)} ${place + 1}` : letterOf(place);
}
