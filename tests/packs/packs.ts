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
