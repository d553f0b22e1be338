import * as z from "zod";
import { accept } from "../../../games/result";
import { revealsOf } from "../../../games/versus/view";
import { summaryReply, type SummaryReply } from "../../../games/versus/wire";
import type { Room } from "../../../rooms/room";
import { packRules } from "../../../rooms/rules";
import { OWN_SOLO } from "../../endpoints/refusals";
import { findSolo, sendSolo } from "../../endpoints/solo-access";
import { endpoint, PLAYER, type Answer, type PlayerCall } from "../../http/endpoint";
import { bestScore } from "../../records/careers";
import { nullIfStorageFailed } from "../../storage/failure";
import { progressIn, quizIn } from "./progress";

const summary = endpoint({
  name: "getSoloSummary",
  summary: "Get a solo game's rounds and its open question",
  errors: OWN_SOLO,
  method: "GET",
  path: "/api/game/{matchId}/summary",
  access: PLAYER,
  input: z.object({}),
  output: summaryReply,
  async run(_, call) {
    const found = await findSolo(call, call.params.matchId ?? "");
    return found.ok ? summarize(found.value, call) : found;
  },
});

/** Only a game that has ended is recorded, so this is how one that is given up still counts. */
const resignSolo = endpoint({
  name: "resignSolo",
  summary: "End a solo game, and have it recorded",
  errors: OWN_SOLO,
  method: "POST",
  path: "/api/game/{matchId}/resign",
  access: PLAYER,
  input: z.object({}),
  output: summaryReply,
  async run(input, call) {
    const seen = await sendSolo(call, call.params.matchId ?? "", { type: "resign" });
    return seen.ok || seen.reason === "game-finished" ? summary.run(input, call) : seen;
  },
});

async function summarize(room: Room, call: PlayerCall): Promise<Answer<SummaryReply>> {
  const { reveals, ...progress } = progressIn(room, call.locale);
  return accept({
    ...progress,
    mode: summaryReply.shape.mode.parse(room.game.id),
    rules: { ...room.game.rules.parse(room.rules), ...packRules.parse(room.rules) },
    personalBest: await personalBest(room, call),
    rounds: revealsOf(quizIn(room), call.locale),
  });
}

/** Null too while the database is down, as play goes on without it. */
async function personalBest(room: Room, { app, caller }: PlayerCall): Promise<number | null> {
  const { database } = app.storage;
  if (!database || !room.match) return null;
  const { categories, ...alike } = { categories: [], ...room.game.rules.parse(room.rules) };
  const among = { player: caller.id, game: room.game.id, rules: alike, except: room.match.id };
  return bestScore(database, { ...among, pack: room.rules.pack }).catch(nullIfStorageFailed);
}

export const summaryEndpoints = [summary, resignSolo] as const;
