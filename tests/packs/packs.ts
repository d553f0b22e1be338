import { cardOf, packDealer } from "@/lib/questions/packs/deal";

export const RIVERS = [
  { text: "Which is longest?", options: ["Ebro", "Nile", "Thames", "Seine", "Po"], correct: [1] },
  { text: "Which is in Spain?", options: ["Tajo", "Volga", "Duero"], correct: [0, 2] },
  { text: "Does the Nile flow north?", options: ["Yes", "No"], correct: [0], category: "Africa" },
];
export const YEARS = [
  { text: "When did the Suez Canal open?", value: 1869, margin: 0, explanation: "In November." },
  { text: "How long is the Ebro?", value: 930, unit: "km" },
];

export async function shelve(maker, questions = RIVERS, name = "Rivers") {
  return (await maker.call("packs", { name, questions })).pack;
}

/** The id of a right option of a question from those, or of a wrong one. */
export function optionIn(questions, asked, isRight) {
  const { options, correct } = questions.find(({ text }) => text === asked.text);
  return asked.options.find(({ text }) => correct.includes(options.indexOf(text)) === isRight).id;
}

export const EVERY_KIND = {
  choice: { text: "Which is a tree?", options: ["Fern", "Oak", "Moss", "Ivy"], correct: [1] },
  select: { text: "The primes?", options: ["2", "3", "4", "6", "9"], correct: [0, 1], all: true },
  number: { text: "Legs of a spider?", value: 8, margin: 0 },
  typed: { text: "Which river ends at New Orleans?", accepted: ["Mississippi"] },
  order: { text: "A butterfly's life?", order: ["Egg", "Larva", "Pupa", "Adult"] },
  poll: { text: "How was it?", options: ["Good", "Fair", "Bad"], poll: true },
};

export function dealerOf(questions) {
  return packDealer(
    "Rivers",
    questions.map((question, index) => cardOf(`revision:${index}`, question)),
  );
}
