import type { ChoiceGuess } from "@/lib/games/questions/choice";
import type { PackPoll } from "@/lib/games/questions/poll";
import { kindHints } from "@/lib/i18n/questions";
import type { KindUi, PackUi } from "../contract";
import { onDemand } from "../onDemand";
import { listedOptions, optionsOf, readOutLettered } from "../options/words";

export const poll = {
  name: "poll" as const,
  layout: "list",
  hint: (_, locale) => kindHints[locale].poll,
  Answering: onDemand(({ PickOne }) => PickOne),
  Reveal: onDemand(({ OptionsReveal }) => OptionsReveal),
  readOut: readOutLettered,
  votes: ({ question: { options = [] }, marks }) =>
    options
      .map((option) => ({
        option,
        count: marks.filter(({ answer }) => answer?.optionId === option.id).length,
      }))
      .sort((a, b) => b.count - a.count)
      .flatMap(({ option, count }, index) => [index > 0 ? " · " : "", option, ` (${count})`]),
  guessText: ({ optionId }, question) => optionsOf(question, [optionId]),
  pack: { answers: listedOptions, loadFields: () => import("../options/Fields") },
} satisfies KindUi<ChoiceGuess> & { pack: PackUi<PackPoll> };
