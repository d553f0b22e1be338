import { say } from "../../draft";
import type { Recipe } from "../recipe";

export const easy: Recipe[] = [
  {
    id: "and",
    explanation: say(
      "`&` keeps the bits set in both: {answer}.",
      "`&` deja los bits activos en ambos: {answer}.",
    ),
    draw: (d) => ({
      snippet: `${d.int(3, 15)} & ${d.int(3, 15)}`,
      slips: [
        ["&", "|"],
        ["&", "^"],
      ],
    }),
  },
];
