import type { Api, Reply } from "@/lib/client/api";
import { withRetries } from "@/lib/client/retry";
import type { Guess } from "@/lib/games/versus/schemas";
import type { SummaryReply, SurvivalReply } from "@/lib/games/versus/wire";
import { accept } from "@/lib/games/result";

export type SoloGame = SummaryReply & { readonly matchId: string };

/** What every solo mode replies to an answer. */
type AnsweredReply = Omit<SurvivalReply, "runScore">;

export async function readGame(api: Pick<Api, "get">, matchId: string): Promise<Reply<SoloGame>> {
  const reply = await api.get("/api/game/{matchId}/summary", { matchId });
  return reply.ok ? accept({ ...reply.value, matchId }) : reply;
}

/** The game after an answer to its open question, however many times that answer is sent. */
export async function answerIn(
  api: Pick<Api, "get" | "post">,
  game: SoloGame,
  guess: Guess,
): Promise<Reply<SoloGame>> {
  const { matchId, mode, question } = game;
  if (!question) return accept(game);
  const answer =
    "value" in guess ? { userValue: guess.value } : { selectedOptionId: guess.optionId };
  const reply = await withRetries(() =>
    api.post(`/api/game/${mode}/answer`, { matchId, questionId: question.id, ...answer }),
  );

  // An earlier try, or another tab, got there first.
  const overtaken = !reply.ok && ["too-late", "game-finished"].includes(reply.reason);
  // Only the summary has the figures of the whole game.
  if (overtaken || (reply.ok && reply.value.gameOver))
    return withRetries(() => readGame(api, matchId));
  if (!reply.ok) return reply;

  const { newLives: lives, score, streak, nextQuestion, reveal } = reply.value;
  return accept({
    ...game,
    lives,
    score,
    streak,
    question: nextQuestion,
    rounds: [...game.rounds, reveal],
  });
}
