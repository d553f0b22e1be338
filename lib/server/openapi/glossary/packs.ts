import { previewReply } from "../../../api/pack-preview";
import {
  createPackRequest,
  editPackRequest,
  ownPack,
  packResultsReply,
  sharedPack,
} from "../../../api/packs";
import { reportRequest } from "../../../api/reports";
import { packChoice, packNumber } from "../../../questions/packs/question";
import { term, type Term } from "../term";
import { SAMPLE_CODE, UUID } from "./requests";

const [inRoom, alone] = reportRequest.options;

export const PACK_TERMS: readonly Term[] = [
  term(packChoice, "PackChoice", {
    text: "The question.",
    category: "Shown on its card, in place of the pack's name.",
    explanation: "Shown at the reveal.",
    options: "A game shows a right one, and one or up to three wrong ones, in any order.",
    correct: "Places in `options`. At least one option must be wrong.",
  }),
  term(packNumber, "PackNumber", {
    value: "The answer.",
    unit: "Such as `km`.",
    margin: "How far off a right answer may be, in that unit. Without it, each game's usual.",
  }),
  term(previewReply, "PackPreview", {
    format: "Told from the content. Null where it could not be, which a problem then says.",
    name: "The file's own title, where it has one.",
    questions: "In the file's order.",
    lines: "Where each question begins, from 1. A sheet's lines are its rows.",
    problems: "What was not read. After 200 with no `readings`, a last one counts the rest.",
    unread: "How many problems have no `readings`, listed or not.",
    notes: "What was left out of the questions that were read, or taken for granted.",
  }),
  term(previewReply.shape.problems.element, "PackProblem", {
    before: "With `readings`: how many of `questions` come before it.",
    excerpt: "The beginning of what was there.",
    readings:
      "The questions that it could be. A `way`, such as `position` or `decimal-comma`, means the same in every problem.",
  }),
  term(createPackRequest, null, {
    name: { description: "The pack's.", examples: ["Rivers"] },
    questions: {
      description: "As a preview gives them.",
      examples: [[{ text: "Which is longer?", options: ["Nile", "Ebro"], correct: [0] }]],
    },
    id: "A retry with the same one makes no second pack.",
  }),
  term(editPackRequest, null, {
    revision: "With it, the edit is `pack-changed` if there has been another since.",
  }),
  term(sharedPack, "SharedPack", {
    choice: "How many of its questions have options.",
    number: "How many ask for a number.",
  }),
  term(ownPack, "Pack", {
    link: "Lets anyone play it, as the rule `pack`. Its page is `/p/LINK`.",
    revision: "Changes with every edit.",
    bytes: "What it takes of the quota.",
  }),
  term(packResultsReply, "PackResults", {
    questions: "Those that people have been asked, the most missed first, by place in the pack.",
    matches: "The newest that have finished. Its maker may open their replays.",
  }),
  term(inRoom, "RoomReport", {
    code: { description: "The room's.", examples: [SAMPLE_CODE] },
    questionId: { ...UUID, description: "Of a question that has been revealed in its match." },
    reason: "What is wrong with it.",
    note: "For the operator.",
  }),
  term(alone, "SoloReport", { matchId: "Of the caller's game for one." }),
];
