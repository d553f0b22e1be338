import { below } from "@/lib/games/random";

const figure = (value) => ({
  value,
  text: { en: `${value} metres`, es: `${value} metros` },
  source: { name: "A tape measure", year: 2020 },
});
const LONG = { text: { en: "The long one", es: "El largo" }, figure: figure(90) };
const SHORT = { text: { en: "The short one", es: "El corto" }, figure: figure(30) };
const STUBBY = { text: { en: "The stubby one", es: "El chato" }, figure: figure(20) };
const TINY = { text: { en: "The tiny one", es: "El diminuto" }, figure: figure(10) };

/** A stand-in for the bank. "The long one" is always right, and every number is 100. */
export function dealToy({ kind, used, ofFour, categories }, random) {
  const common = { kind, keys: [`fact-${used.length}`], category: "science" };
  if (kind === "number") {
    const text = { en: "How long is it?", es: "¿Cuánto mide?" };
    return { ...common, text, unit: { en: "metres", es: "metros" }, figure: figure(100) };
  }
  const wrong = ofFour ? [SHORT, STUBBY, TINY] : [SHORT];
  const right = below(wrong.length + 1, random);
  return {
    ...common,
    text: { en: "Which is longer?", es: "¿Cuál es más largo?" },
    options: wrong.toSpliced(right, 0, LONG),
    right,
    gap: { en: "3 times as long", es: "3 veces más largo" },
    ...(ofFour && {
      category: categories[0] ?? common.category,
      explanation: { en: `It is ${ofFour} to see`, es: "Salta a la vista" },
    }),
  };
}

/** The id of the right option of an asked question, or of a wrong one. */
export function optionOf({ options }, isRight) {
  return options.find(({ text }) => /long|largo/.test(text) === isRight).id;
}
