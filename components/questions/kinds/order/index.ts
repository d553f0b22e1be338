import type { OrderGuess, PackOrder } from "@/lib/games/questions/order";
import { kindHints } from "@/lib/i18n/questions";
import { spoken } from "../../spoken";
import type { KindUi, PackUi } from "../contract";
import { onDemand } from "../onDemand";
import { optionsOf } from "../options/words";
import { joined } from "../Phrase";

export const order = {
  name: "order" as const,
  layout: "list",
  hint: (_, locale) => kindHints[locale].order,
  Answering: onDemand(({ Sorter }) => Sorter),
  Reveal: onDemand(({ OrderReveal }) => OrderReveal),
  readOut: ({ options = [] }) => options.map(({ text }) => `${spoken(text)}.`),
  rightAnswer: ({ question, correctOptionIds }) =>
    joined(optionsOf(question, correctOptionIds), " → "),
  guessText: ({ optionIds }, question) => joined(optionsOf(question, optionIds), " → "),
  pack: {
    answers: ({ order }) =>
      order.map((text, place) => ({ text, right: false, label: `${place + 1}.` })),
    loadFields: () => import("./Fields"),
  },
} satisfies KindUi<OrderGuess> & { pack: PackUi<PackOrder> };
