import type { PackTyped, TypedGuess } from "@/lib/games/questions/typed";
import { choiceMessages, kindHints } from "@/lib/i18n/questions";
import type { KindUi, PackUi } from "../contract";
import { onDemand } from "../onDemand";
import { joined } from "../Phrase";

export const typed = {
  name: "typed" as const,
  layout: "keyboard",
  hint: ({ exact }, locale) => (exact ? kindHints[locale].exact : null),
  Answering: onDemand(({ TypedBox }) => TypedBox),
  Reveal: onDemand(({ TypedReveal }) => TypedReveal),
  readOut: (_, locale) => [kindHints[locale].typed],
  rightAnswer: ({ accepted = [], alsoAccepted = [] }, locale) =>
    joined(
      [...accepted.map((text) => ({ text })), ...alsoAccepted],
      ` ${choiceMessages[locale].or} `,
    ),
  guessText: ({ text }) => [text],
  pack: {
    answers: ({ accepted }) => accepted.map((text) => ({ text, right: true })),
    loadFields: () => import("./Fields"),
  },
} satisfies KindUi<TypedGuess> & { pack: PackUi<PackTyped> };
