import type { ChoiceGuess, PackChoice } from "@/lib/games/questions/choice";
import { choiceMessages } from "@/lib/i18n/questions";
import { spoken } from "../../spoken";
import type { KindUi, PackUi } from "../contract";
import { onDemand } from "../onDemand";
import { listedOptions, optionsOf, readOutLettered } from "../options/words";
import { joined } from "../Phrase";
import { Pair, PairReveal } from "./Pair";

type ChoiceUi = KindUi<ChoiceGuess> & { pack: PackUi<PackChoice> };

/** One of more than two options. */
export const multiple = {
  name: "choice" as const,
  layout: "list",
  Answering: onDemand(({ PickOne }) => PickOne),
  Reveal: onDemand(({ OptionsReveal }) => OptionsReveal),
  readOut: readOutLettered,
  rightAnswer: ({ question, correctOptionIds }, locale) =>
    joined(optionsOf(question, correctOptionIds), ` ${choiceMessages[locale].or} `),
  guessText: ({ optionId }, question) => optionsOf(question, [optionId]),
  pack: { answers: listedOptions, loadFields: () => import("../options/Fields") },
} satisfies ChoiceUi;

export const binary = {
  ...multiple,
  Answering: Pair,
  Reveal: PairReveal,
  readOut: ({ options = [] }) => options.map(({ text }, index) => `${index + 1}: ${spoken(text)}.`),
} satisfies ChoiceUi;
