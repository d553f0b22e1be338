import * as z from "zod";
import type { Game, Locale } from "../../../games/game";
import type { AnswerAction } from "../../../games/questions/kinds";
import { accept, refuse, type Accepted } from "../../../games/result";
import { revealsOf, viewQuiz } from "../../../games/versus/game";
import { runScoreOf } from "../../../games/versus/quiz";
import type { Reveal } from "../../../games/versus/schemas";
import { precision, survival } from "../../../games/versus/solo";
import {
  precisionReply,
  precisionRequest,
  startedReply,
  summaryReply,
  survivalReply,
  survivalRequest,
  type answeredReply,
  type dailyRequest,
  type SummaryReply,
} from "../../../games/versus/wire";
import { isFinished, type Room } from "../../../rooms/room";
import { packRules, rulesOf, strictRulesOf } from "../../../rooms/rules";
import { ANSWER_ERRORS, PACK_ERRORS, SOLO_ERRORS } from "../../endpoints/errors";
import { actInSolo, findSolo } from "../../endpoints/solo-access";
import {
  endpoint,
  PLAYER,
  type ExactEndpoint,
  type Failure,
  type PlayerCall,
} from "../../http/endpoint";
import { LIMITS } from "../../limits";
import { withPack } from "../../packs/playing";
import { startSolo } from "../../rooms/solo";
import { personalBest, quizIn } from "./solo-room";

// The routes that start a solo game, and those that give its room's view in each mode's own shape.

/** The parts of the player's view that these routes reply with. */
type Progress = Omit<SummaryReply, "mode" | "rules" | "personalBest" | "rounds"> & {
  lastReveal: Reveal | undefined;
};

type StartEndpoint<Mode extends string> = ExactEndpoint<
  "POST",
  `/api/game/${Mode}/start`,
  z.ZodType<object>,
  typeof startedReply,
  PlayerCall
>;

const wrappedRules = z.strictObject({ rules: z.unknown() });
const measurements = precisionReply.pick({ deviation: true, correctValue: true });

function startEndpoint<Mode extends string>(
  mode: Mode,
  game: Game,
  title: string,
): StartEndpoint<Mode> {
  return endpoint({
    name: `start${title}`,
    summary: `Start a game of ${title}`,
    errors: ["no-questions", ...PACK_ERRORS],
    method: "POST",
    path: `/api/game/${mode}/start`,
    access: PLAYER,
    // The body is the rules themselves, or has them under `rules` as a new room's does.
    input: z.preprocess(
      (body, context) => {
        const given = wrappedRules.safeParse(body).data?.rules ?? body;
        const flaws = strictRulesOf(game).safeParse(given).error?.issues ?? [];
        for (const flaw of flaws)
          if (flaw.code === "unrecognized_keys") context.addIssue({ ...flaw });
        return given;
      },
      z.intersection(
        game.rules,
        packRules.describe("Plays a pack in place of the built-in questions."),
      ),
    ),
    output: startedReply,
    limits: { byPlayer: LIMITS.roomsByPlayer, byAddress: LIMITS.roomsByAddress },
    async run(wanted, call) {
      const { services, caller } = call;
      const rules = await withPack(call, game, rulesOf(game).parse(wanted));
      if (!rules.ok) return rules;
      const matchId = await startSolo(call, { game, rules: rules.value });
      const seen = await services.rooms.readFresh(matchId, caller);
      if (!seen.ok) return seen;
      const { lives, question } = progressIn(seen.value.room, call.locale);
      if (!question) return refuse("no-questions");
      return accept({ matchId, sessionId: caller.id, lives, question });
    },
  });
}

const startSurvival = startEndpoint("survival", survival, "Survival");
const startPrecision = startEndpoint("precision", precision, "Precision");

const answerSurvival = endpoint({
  name: "answerSurvival",
  summary: "Answer Survival's open question",
  errors: ANSWER_ERRORS,
  method: "POST",
  path: "/api/game/survival/answer",
  access: PLAYER,
  input: survivalRequest,
  output: survivalReply,
  async run(request, call) {
    const reply = await answerSolo(request, call);
    return reply.ok ? accept({ ...reply.value, runScore: runScoreOf(reply.value.streak) }) : reply;
  },
});

const answerPrecision = endpoint({
  name: "answerPrecision",
  summary: "Answer Precision's open question",
  errors: ANSWER_ERRORS,
  method: "POST",
  path: "/api/game/precision/answer",
  access: PLAYER,
  input: precisionRequest,
  output: precisionReply,
  async run(request, call) {
    const reply = await answerSolo(request, call);
    if (!reply.ok) return reply;
    const { marks, figures } = reply.value.reveal;
    const measured = { deviation: marks[0]?.deviation, correctValue: figures[0]?.value };
    return accept({ ...reply.value, ...measurements.parse(measured) });
  },
});

const summary = endpoint({
  name: "getSoloSummary",
  summary: "Get a solo game's rounds and its open question",
  errors: SOLO_ERRORS,
  method: "GET",
  path: "/api/game/{matchId}/summary",
  access: PLAYER,
  input: z.object({}),
  output: summaryReply,
  async run(_, call) {
    const found = await findSolo(call, call.params.matchId ?? "");
    if (!found.ok) return found;
    const room = found.value;
    const { lastReveal, ...progress } = progressIn(room, call.locale);
    return accept({
      ...progress,
      mode: summaryReply.shape.mode.parse(room.game.id),
      rules: { ...room.game.rules.parse(room.rules), ...packRules.parse(room.rules) },
      personalBest: await personalBest(call, room),
      rounds: revealsOf(quizIn(room), call.locale),
    });
  },
});

/** Only a game that has ended is recorded, so a player who gives up must resign for it to count. */
const resignSolo = endpoint({
  name: "resignSolo",
  summary: "End a solo game, and have it recorded",
  errors: SOLO_ERRORS,
  method: "POST",
  path: "/api/game/{matchId}/resign",
  access: PLAYER,
  input: z.object({}),
  output: summaryReply,
  async run(input, call) {
    const acted = await actInSolo(call, call.params.matchId ?? "", { action: { type: "resign" } });
    return acted.ok || acted.reason === "game-finished" ? summary.run(input, call) : acted;
  },
});

/** Plays an answer, and gives the fields that every mode's `answer` route replies with. */
export async function answerSolo(
  { matchId, questionId, ...given }: z.infer<typeof dailyRequest>,
  call: PlayerCall,
): Promise<Accepted<z.infer<typeof answeredReply>> | Failure> {
  const guess =
    "userValue" in given ? { value: given.userValue } : { optionId: given.selectedOptionId };
  const action: AnswerAction = { type: "answer", questionId, ...guess };
  const acted = await actInSolo(call, matchId, { action });
  if (!acted.ok) return acted;
  const progress = progressIn(acted.value, call.locale);
  const { lives, score, streak, gameOver, question, lastReveal } = progress;
  const mark = lastReveal?.marks[0];
  if (!mark) throw new Error("An answer closed no round");
  return accept({
    correct: mark.correct,
    lifeDelta: mark.lifeDelta,
    newLives: lives,
    score,
    streak,
    gameOver,
    nextQuestion: question,
    reveal: lastReveal,
  });
}

function progressIn(room: Room, locale: Locale): Progress {
  const { standings, question, reveals } = viewQuiz(quizIn(room), 0, locale, false);
  if (!standings[0]) throw new Error("A game for one must have its player");
  const { out, answered, lives, ...figures } = standings[0];
  const gameOver = isFinished(room);
  return { ...figures, lives: lives ?? 0, gameOver, question, lastReveal: reveals.at(-1) };
}

export const soloEndpoints = [
  startSurvival,
  answerSurvival,
  startPrecision,
  answerPrecision,
  summary,
  resignSolo,
] as const;
