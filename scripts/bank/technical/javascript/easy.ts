import { say } from "../../draft";
import type { Recipe } from "../recipe";

export const easy: Recipe[] = [
  {
    id: "remainder",
    explanation: say(
      "`%` gives what is left after dividing: {answer}.",
      "`%` da el resto de la división: {answer}.",
    ),
    draw: (d) => ({ snippet: `${d.int(11, 40)} % ${d.int(3, 9)}`, slips: [["%", "-"]] }),
  },
];
