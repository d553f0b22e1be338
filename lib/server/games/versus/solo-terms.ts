import {
  dailyReply,
  precisionRequest,
  startedReply,
  summaryReply,
  survivalReply,
  survivalRequest,
} from "../../../games/versus/wire";
import { UUID } from "../../openapi/glossary/requests";
import type { Topic } from "../../openapi/guide";
import { term, type Term } from "../../openapi/term";

export const SOLO_TOPIC: Topic = {
  name: "Solo",
  description: "Quiz games for one, with no room.",
  paths: /^\/api\/game\//,
};

export const SOLO_TERMS: readonly Term[] = [
  term(survivalRequest, null, {
    matchId: { ...UUID, description: "From the game's start." },
    questionId: { ...UUID, description: "The open question's." },
    selectedOptionId: { ...UUID, description: "One of its options'." },
  }),
  term(precisionRequest, null, { userValue: { description: "The guess.", examples: [1969] } }),
  term(startedReply, "SoloStart", { sessionId: "The player's id." }),
  term(survivalReply, null, {
    lifeDelta: "Not cut to the life that was left.",
    nextQuestion: "Null once the game is over.",
    runScore: "The points of the current streak.",
  }),
  term(dailyReply, "Daily", {
    day: "UTC's, such as `2030-01-31`.",
    nextAt: "When the next round opens, and this one's replays with it.",
    matchId: "The caller's attempt, once it has begun. Its summary has the open question.",
    days: "Those on which the caller answered all ten, oldest first.",
  }),
  term(summaryReply, "SoloSummary", {
    personalBest: "The best score of the player's other games of this mode and rules.",
    question: "The one that awaits its answer.",
    rounds: "Those that were answered.",
  }),
];
