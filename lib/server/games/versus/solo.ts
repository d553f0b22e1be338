import * as z from "zod";
import type { Game } from "../../../games/game";
import { accept, refuse, type Accepted } from "../../../games/result";
import type { AnswerAction, Reveal } from "../../../games/versus/schemas";
import { precision, survival } from "../../../games/versus/solo";
import { runScoreOf } from "../../../games/versus/standings";
import {
  precisionReply,
  precisionRequest,
  startedReply,
  survivalReply,
  survivalRequest,
  type answeredReply,
} from "../../../games/versus/wire";
import { packRules, rulesOf, strictRulesOf } from "../../../rooms/rules";
import { ANSWERING, PACKED } from "../../endpoints/refusals";
import { sendSolo } from "../../endpoints/solo-access";
import {
  endpoint,
  PLAYER,
  type ExactEndpoint,
  type Failure,
  type PlayerCall,
} from "../../http/endpoint";
import { LIMITS } from "../../limits";
import { withPack } from "../../packs/store";
import { startSolo } from "../../rooms/solo";
import { progressIn, type Progress } from "./progress";

const wrapped = z.strictObject({ rules: z.unknown() });

type StartEndpoint<Mode extends string> = ExactEndpoint<
  "POST",
  `/api/game/${Mode}/start`,
  z.ZodType<object>,
  typeof startedReply,
  PlayerCall
>;

function starter<Mode extends string>(mode: Mode, game: Game, title: string): StartEndpoint<Mode> {
  return endpoint({
    name: `start${title}`,
    summary: `Start a game of ${title}`,
    errors: ["no-questions", ...PACKED],
    method: "POST",
    path: `/api/game/${mode}/start`,
    access: PLAYER,
    // Bare, or under `rules` as for a room.
    input: z.preprocess(
      (body, context) => {
        const given = wrapped.safeParse(body).data?.rules ?? body;
        const flaws = strictRulesOf(game).safeParse(given).error?.issues ?? [];
        for (const flaw of flaws)
          if (flaw.code === "unrecognized_keys") context.addIssue({ ...flaw });
        return given;
      },
      z.intersection(game.rules, packRules),
    ),
    output: startedReply,
    limits: { byPlayer: LIMITS.roomsByPlayer, byAddress: LIMITS.roomsByAddress },
    async run(wanted, call) {
      const { app, services, caller } = call;
      const parts = { ...app, store: services.store };
      const rules = await withPack(call, game, rulesOf(game).parse(wanted));
      if (!rules.ok) return rules;
      const matchId = await startSolo(parts, caller, { game, rules: rules.value });
      const seen = await services.rooms.readFresh(matchId, caller);
      if (!seen.ok) return seen;
      const { lives, question } = progressIn(seen.value.room, call.locale);
      if (!question) return refuse("no-questions");
      return accept({ matchId, sessionId: caller.id, lives, question });
    },
  });
}

const startSurvival = starter("survival", survival, "Survival");
const startPrecision = starter("precision", precision, "Precision");

type Answered = z.infer<typeof answeredReply>;

export async function answerSolo(
  call: PlayerCall,
  matchId: string,
  action: AnswerAction,
): Promise<Accepted<Answered> | Failure> {
  const seen = await sendSolo(call, matchId, action);
  if (!seen.ok) return seen;
  const progress = progressIn(seen.value.room, call.locale);
  const reveal = progress.reveals.at(-1);
  if (!reveal) throw new Error("An answer closed no round");
  return accept(answeredWith(progress, reveal));
}

function answeredWith(progress: Progress, reveal: Reveal): Answered {
  const { lives, score, streak, gameOver, question } = progress;
  const { correct = false, lifeDelta = 0 } = reveal.marks[0] ?? {};
  return {
    correct,
    lifeDelta,
    newLives: lives,
    score,
    streak,
    gameOver,
    nextQuestion: question,
    reveal,
  };
}

const answerSurvival = endpoint({
  name: "answerSurvival",
  summary: "Answer Survival's open question",
  errors: ANSWERING,
  method: "POST",
  path: "/api/game/survival/answer",
  access: PLAYER,
  input: survivalRequest,
  output: survivalReply,
  async run({ matchId, questionId, selectedOptionId: optionId }, call) {
    const reply = await answerSolo(call, matchId, { type: "answer", questionId, optionId });
    return reply.ok ? accept({ ...reply.value, runScore: runScoreOf(reply.value.streak) }) : reply;
  },
});

const answerPrecision = endpoint({
  name: "answerPrecision",
  summary: "Answer Precision's open question",
  errors: ANSWERING,
  method: "POST",
  path: "/api/game/precision/answer",
  access: PLAYER,
  input: precisionRequest,
  output: precisionReply,
  async run({ matchId, questionId, userValue: value }, call) {
    const reply = await answerSolo(call, matchId, { type: "answer", questionId, value });
    if (!reply.ok) return reply;
    const { marks, figures } = reply.value.reveal;
    const measured = { deviation: marks[0]?.deviation, correctValue: figures[0]?.value };
    return accept({ ...reply.value, ...measurements.parse(measured) });
  },
});

const measurements = precisionReply.pick({ deviation: true, correctValue: true });

export const soloEndpoints = [
  startSurvival,
  answerSurvival,
  startPrecision,
  answerPrecision,
] as const;
