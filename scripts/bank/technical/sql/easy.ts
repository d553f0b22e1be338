import { say } from "../../draft";
import type { Recipe } from "../recipe";

export const easy: Recipe[] = [
  {
    id: "where",
    explanation: say("`WHERE` keeps {answer} of the rows.", "`WHERE` deja {answer} de las filas."),
    draw: (d) => ({
      tables: [{ name: "ducks", columns: ["age"], rows: d.ints(1, 5).map((n) => [n]) }],
      snippet: `SELECT COUNT(*) FROM ducks\nWHERE age ${d.pick([">", "<"])} ${d.int(1, 5)}`,
      options: [5, 2],
    }),
  },
];
