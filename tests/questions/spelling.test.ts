import fc from "fast-check";
import { expect, test } from "vitest";
import { typed } from "@/lib/games/questions/typed";

const isRight = (text, answer, exact) =>
  typed.mark({ accepted: [{ en: answer, es: answer }], exact }, { text }).correct;

test.each([
  ["paris", "París"],
  ["  NEW   york ", "New York"],
  ["newyork", "New York"],
  ["an\u0303o", "Año"],
  ["pinguino", "pingüino"],
  ["Lisboa.", "Lisboa"],
  ["¿que?", "qué"],
  ["oconnor", "O’Connor"],
  ["jean paul", "Jean-Paul"],
  ["covid19", "COVID 19"],
  ["3,5", "3.5"],
  ["-5", "−5"],
  ["Mississipi", "Mississippi"],
  ["Shakespeere", "Shakespeare"],
  ["Barselona", "Barcelona"],
  ["Jupitor", "Jupiter"],
  ["fotosintseis", "fotosíntesis"],
  ["ipopotamo", "hipopótamo"],
  ["Madridd", "Madrid"],
  ["Isaac Newtom", "Isaac Newton"],
  ["Apolo 11", "Apollo 11"],
  ["?", "?"],
  ["Carloss III", "Carlos III"],
  ["covid 19", "COVID-19"],
  ["0,125", "0.125"],
  ["h2o", "H₂O"],
  ["H2O", "$H_2O$"],
  ["x^2", "x²"],
  ["x² + 1", "$x^{2}+1$"],
  ["1/2", "$\\frac{1}{2}$"],
  ["1 1/2", "$1\\frac{1}{2}$"],
])("%j passes for %j", (text, answer) => {
  expect(isRight(text, answer)).toBe(true);
});

test.each([
  ["ano", "año"],
  ["año", "ano"],
  ["campana", "campaña"],
  ["feliz ano nuevo", "Feliz año nuevo"],
  ["cat", "car"],
  ["Iraq", "Iran"],
  ["Ireland", "Iceland"],
  ["Gambia", "Zambia"],
  ["Austria", "Australia"],
  ["biotic", "abiotic"],
  ["sodium nitrite", "sodium nitrate"],
  ["alqueno", "alcano"],
  ["propene", "propane"],
  ["Misisipi", "Mississippi"],
  ["Apollo 12", "Apollo 11"],
  ["Apollo1", "Apollo"],
  ["Carlos II", "Carlos III"],
  ["Carlos III", "Carlos II"],
  ["Elizabeth II", "Elizabeth I"],
  ["Felipe IV", "Felipe V"],
  ["Hepatitis B", "Hepatitis"],
  ["macroscopic", "microscopic"],
  ["absorción", "adsorción"],
  ["==", "!=="],
  ["f(x)", "f'(x)"],
  ["x1", "x-1"],
  ["102", "10²"],
  ["11/2", "$1\\frac{1}{2}$"],
  ["XXXVII", "XXXVIII"],
  ["1234568", "1234567"],
  ["314", "3.14"],
  ["1.000", "1,000"],
  ["5", "-5"],
  ["5", ".5"],
  ["5", "5!"],
  ["11/2", "1 1/2"],
  ["C", "C++"],
  ["!", "?"],
  ["は", "ば"],
])("%j does not pass for %j", (text, answer) => {
  expect(isRight(text, answer)).toBe(false);
});

test("where spelling counts, only case and spaces are forgiven", () => {
  const tries = ["ÉL  habló", "el hablo", "él hablóo"];
  expect(tries.map((text) => isRight(text, "él habló", true))).toEqual([true, false, false]);
  expect(isRight("print(x)", "`print(x)`", true)).toBe(true);
});

test("any answer passes for itself, and never with one of its digits changed", () => {
  const text = fc.string({ unit: fc.constantFrom(..."abcdeñé .,-'") });
  fc.assert(
    fc.property(text, fc.nat(9), fc.integer({ min: 1, max: 9 }), text, (head, digit, by, tail) => {
      const answer = `${head}${digit}${tail}`;
      expect(isRight(answer.toUpperCase(), answer)).toBe(true);
      expect(isRight(`${head}${(digit + by) % 10}${tail}`, answer)).toBe(false);
      expect(isRight(`${head}${tail}`, answer)).toBe(false);
    }),
  );
});
