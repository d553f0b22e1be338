import type { PackSelect, SelectGuess } from "@/lib/games/questions/select";
import { kindHints } from "@/lib/i18n/questions";
import type { KindUi, PackUi } from "../contract";
import { onDemand } from "../onDemand";
import { listedOptions, optionsOf, readOutLettered } from "../options/words";
import { joined } from "../Phrase";

export const select = {
  name: "select" as const,
  layout: "list",
  hint: (_, locale) => kindHints[locale].select,
  Answering: onDemand(({ TickMany }) => TickMany),
  Reveal: onDemand(({ OptionsReveal }) => OptionsReveal),
  readOut: readOutLettered,
  rightAnswer: ({ question, correctOptionIds }) =>
    joined(optionsOf(question, correctOptionIds), " · "),
  guessText: ({ optionIds }, question) => joined(optionsOf(question, optionIds), " · "),
  pack: { answers: listedOptions, loadFields: () => import("../options/Fields") },
} satisfies KindUi<SelectGuess> & { pack: PackUi<PackSelect> };
