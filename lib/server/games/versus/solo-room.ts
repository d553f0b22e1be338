import * as z from "zod";
import { actRequest, viewReply } from "../../../api/rooms";
import { accept } from "../../../games/result";
import { revealsOf } from "../../../games/versus/game";
import type { Quiz } from "../../../games/versus/quiz";
import { isFinished, type Room } from "../../../rooms/room";
import { ANSWER_ERRORS, SOLO_ERRORS } from "../../endpoints/errors";
import { actInSolo, findSolo, viewSolo } from "../../endpoints/solo-access";
import { endpoint, PLAYER, type PlayerCall } from "../../http/endpoint";
import { bestScore } from "../../records/careers";
import { nullIfStorageFailed } from "../../storage/failure";

// A solo game as a room for one: these two routes are its `room/state` and `room/act`.

const soloReply = viewReply.extend({
  personalBest: z
    .number()
    .nullable()
    .describe("The best score of the player's other games of this mode and rules."),
});

const soloState = endpoint({
  name: "getSolo",
  summary: "Get a solo game as a room's view, with the reveals of all its rounds",
  errors: SOLO_ERRORS,
  method: "GET",
  path: "/api/game/{matchId}/state",
  access: PLAYER,
  input: z.object({}),
  output: soloReply,
  async run(_, call) {
    const found = await findSolo(call, call.params.matchId ?? "");
    if (!found.ok) return found;
    const room = found.value;
    const view = viewSolo(call, room);
    const state = { ...view.state, reveals: revealsOf(quizIn(room), call.locale) };
    return accept({ view: { ...view, state }, personalBest: await personalBest(call, room) });
  },
});

const soloAct = endpoint({
  name: "actSolo",
  summary: "Answer or resign in a solo game, as in a room. Its end brings `personalBest`",
  errors: [...ANSWER_ERRORS, "nothing-to-claim", "cannot-abort"],
  method: "POST",
  path: "/api/game/{matchId}/act",
  access: PLAYER,
  input: actRequest.omit({ code: true }),
  output: soloReply.partial({ personalBest: true }),
  async run(request, call) {
    const acted = await actInSolo(call, call.params.matchId ?? "", request);
    if (!acted.ok) return acted;
    const room = acted.value;
    const view = viewSolo(call, room);
    // The best score costs a query, so an answer in the middle of a game goes without it.
    if (!isFinished(room)) return accept({ view });
    return accept({ view, personalBest: await personalBest(call, room) });
  },
});

export function quizIn({ match }: Room): Quiz {
  if (!isQuiz(match?.state)) throw new Error("A game for one must be a quiz");
  return match.state;
}

function isQuiz(state: unknown): state is Quiz {
  return state instanceof Object && "standings" in state;
}

/**
 * The best score of the caller's other games with these rules, in any categories. It is null where
 * there is none, and also while the database is down, so that play can go on.
 */
export async function personalBest(
  { app, caller }: PlayerCall,
  { game, rules, match }: Room,
): Promise<number | null> {
  const { database } = app.storage;
  if (!database || !match) return null;
  const { categories, ...compared } = { categories: [], ...game.rules.parse(rules) };
  const among = { player: caller.id, game: game.id, rules: compared, except: match.id };
  return bestScore(database, { ...among, pack: rules.pack }).catch(nullIfStorageFailed);
}

export const soloRoomEndpoints = [soloState, soloAct] as const;
