import { expect, test } from "vitest";
import { seatLabelsOf } from "@/components/y/review/Mistakes";

test("a review's story and its columns call each player the same", () => {
  expect(seatLabelsOf(["Ana", "Bruno"], { you: 1 }, "en")).toEqual([
    { heading: "Ana", subject: "\u2068Ana\u2069" },
    { heading: "You", subject: null },
  ]);
});

test("a player with no name is their colour, and the computer takes its article", () => {
  expect(seatLabelsOf(["?", "Ordenador"], { computer: 1 }, "es")).toEqual([
    { heading: "Azul", subject: "Azul" },
    { heading: "Ordenador", subject: "El ordenador" },
  ]);
});
