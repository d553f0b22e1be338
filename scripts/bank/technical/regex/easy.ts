import { say } from "../../draft";
import type { Recipe } from "../recipe";

export const easy: Recipe[] = [
  {
    id: "count",
    explanation: say(
      "`\\d` is one digit: {answer} matches.",
      "`\\d` es un dígito: {answer} coincidencias.",
    ),
    draw: (d) => ({
      snippet: `"a${d.int(1, 200)}b${d.int(1, 200)}".match(/\\d/g).length`,
      slips: [["d/", "d+/"]],
    }),
  },
];
