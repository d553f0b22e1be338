import { askedQuestion, solution } from "../../../games/asked";
import { source } from "../../../games/question";
import { answerAction, choosing, inRound } from "../../../games/versus/schemas";
import { term, type Term } from "../../openapi/term";

const { options, snippet, tables } = askedQuestion.shape;

/** What every game of questions shares. */
export const QUESTION_TERMS: readonly Term[] = [
  term(askedQuestion, "Question", {
    id: "New in every round, as its options' are, so that it tells nothing of the answer.",
    type: "`BINARY` has two options, `MULTIPLE` more, and `NUMERIC` asks for a number.",
    text: "In the language of `Accept-Language`. Backticks mark code.",
    category: "Its category, or its technical topic. In a pack, any text.",
    snippet: "Code that it asks about.",
    tables: "What its query runs on.",
    options: "Exactly one is right.",
    unit: "Of the number that it asks for.",
    tolerance: "The percentage within which Precision counts a guess as right, if not 5.",
    margin:
      "In a pack: how far off a right guess may be, in its unit. Until the reveal, only a 0 is told.",
  }),
  term(options.unwrap().element, "QuestionOption", {
    id: "An answer's `optionId`.",
    text: "As it is shown.",
    literal: "It is code or a value, to be read letter for letter.",
  }),
  term(snippet.unwrap(), "Snippet", { language: "How to read it.", text: "The code." }),
  term(tables.unwrap().element, "Table", {
    name: "As the query names it.",
    columns: "Their names.",
    rows: "Each has a value for every column.",
  }),
  term(inRound, null, {
    questionId: "With it, the action is `too-late` if another question has been asked since.",
  }),
  term(choosing, "ChooseOption", { optionId: "One of the open question's options." }),
  term(answerAction.options[1], "GuessNumber", { value: "In the question's `unit`." }),
  term(solution, null, {
    correctOptionId: "The right option, where there were options.",
    figures: "One for each option that has a value, or the one true value.",
    gap: "How far apart the options are, in words.",
    explanation: "Why the answer is right.",
  }),
  term(solution.shape.figures.element, "Figure", {
    optionId: "The option that it belongs to.",
    value: "The true number.",
    text: "The same in words, with its unit.",
    source: "Where it comes from. A pack's has none.",
  }),
  term(source, "Source", { name: "Who published it.", year: "Of the data." }),
];
