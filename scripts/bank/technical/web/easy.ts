import { say } from "../../draft";
import type { Recipe } from "../recipe";

export const easy: Recipe[] = [
  {
    id: "port",
    explanation: say(
      "The port follows the colon: {answer}.",
      "El puerto va tras los dos puntos: {answer}.",
    ),
    draw: (d) => ({
      snippet: `new URL("http://a.test:${d.int(8000, 8100)}")\n  .port`,
      slips: [
        [".port", ".host"],
        [".port", ".hostname"],
        [".port", ".protocol"],
      ],
    }),
  },
];
