import {
  challengeRequest,
  declineRequest,
  eventsReply,
  eventsRequest,
  type EventsReply,
} from "../../api/bots";
import { enteredReply, roomRequest, viewReply } from "../../api/rooms";
import { LEVELS, type Level } from "../../games/game";
import { accept, refuse } from "../../games/result";
import { challengerOf, pendingChallenge } from "../../rooms/challenge";
import { BOT, type BotCall } from "../accounts/access";
import { pollInbox } from "../bots/inbox";
import { findBot, markOnline, needsMarkingOnline } from "../bots/store";
import { endpoint, VISITOR, wrongField } from "../http/endpoint";
import { LIMITS } from "../limits";
import { strangersClock } from "../rooms/quick";
import type { RoomPlan } from "../rooms/service";
import type { Snapshot } from "../rooms/cached-room";
import { nullIfStorageFailed } from "../storage/failure";
import { noSuchGame, openRoom, readPlan, roomGames } from "./entering";
import { PACK_ERRORS, ROOM_CODE_ERRORS } from "./errors";
import { send } from "./room-access";
import { viewAnswer, viewFor } from "./room-views";

const challenge = endpoint({
  name: "challenge",
  summary: "Challenge a bot or a built-in level",
  errors: ["rival-not-found", "bot-busy", ...PACK_ERRORS],
  method: "POST",
  path: "/api/challenge",
  access: VISITOR,
  input: challengeRequest,
  output: enteredReply,
  limits: { byPlayer: LIMITS.roomsByPlayer, byAddress: LIMITS.roomsByAddress },
  async run({ bot: rival, ...wanted }, call) {
    const { app, caller } = call;
    const read = readPlan(app.catalog, wanted);
    if (!read.ok) return read;
    const { game, rules, computers } = read.value;
    // With no clock, a match that its challenger abandons would hold the bot for a day.
    const clock = rules.clock ?? strangersClock(game);
    const autoStart = rules.autoStart || game.seats.max === 2;
    const plan = { game, rules: { ...rules, clock, autoStart }, computers };
    const free = game.seats.max - 1 - computers.length;
    if (free === 0) return wrongField("computers", `Expected at most ${computers.length - 1}`);

    const level = LEVELS.find((each) => each === rival);
    const filled = (length: number, by: Level): RoomPlan => ({
      ...plan,
      computers: [...Array.from({ length }, () => by), ...computers],
    });
    if (level) return openRoom(call, filled(free, level), wanted);
    if (rival === caller?.id) return wrongField("bot", "Expected another bot than the caller");
    const challenged = await app.storage.database?.query((db) => findBot(db, rival));
    if (!challenged) return refuse("rival-not-found");
    // A bot is never asked to start a match. So computers fill the other seats, and it starts by itself.
    const others = caller?.kind === "bot" && autoStart ? free - 1 : 0;
    return openRoom(call, { ...filled(others, "medium"), challenged }, wanted);
  },
});

const acceptChallenge = endpoint({
  name: "acceptChallenge",
  summary: "Accept a challenge or a rematch",
  errors: [...ROOM_CODE_ERRORS, "no-challenge", "room-full", "wrong-phase"],
  method: "POST",
  path: "/api/challenge/accept",
  access: BOT,
  input: roomRequest,
  output: viewReply,
  run: async (room, call) => viewAnswer(call, await send(call, room, { type: "accept" })),
});

const declineChallenge = endpoint({
  name: "declineChallenge",
  summary: "Decline a challenge or a rematch",
  errors: [...ROOM_CODE_ERRORS, "no-challenge"],
  method: "POST",
  path: "/api/challenge/decline",
  access: BOT,
  input: declineRequest,
  output: viewReply,
  run: async ({ reason, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "decline", reason })),
});

const botEvents = endpoint({
  name: "getBotEvents",
  summary: "Wait for the bot's challenges, turns and results",
  method: "GET",
  path: "/api/bot/events",
  access: BOT,
  input: eventsRequest,
  output: eventsReply,
  held: true,
  async run({ wait, since, games }, call) {
    const catalog = roomGames(call.app.catalog);
    const known = catalog.map(({ id }) => id);
    const named = games?.split(",").map((id) => id.trim()) ?? known;
    if (named.some((id) => !known.includes(id))) return noSuchGame(catalog, "games");
    await showOnline(
      call,
      known.filter((id) => named.includes(id)),
    );

    const news = await pollInbox(call, { since, waitMs: wait * 1000 });
    return accept({
      challenges: news.challenges.flatMap((seen) => challengeIn(call, seen)),
      turns: news.turns.map((seen) => viewFor(call, seen)),
      ended: news.ended.map((seen) => viewFor(call, seen)),
      cursor: news.cursor,
    });
  },
});

/** Lists the bot as online. A failure is ignored, so that bots play on while the database is down. */
async function showOnline(
  { app, services, database, caller }: BotCall,
  games: string[],
): Promise<void> {
  const seenAt = app.time.now();
  if (!needsMarkingOnline(caller, games, seenAt) || services.botTokens?.isDatabaseDown) return;
  await database
    .query((db) => markOnline(db, caller.id, { games, seenAt }))
    .catch(nullIfStorageFailed);
}

function challengeIn(call: BotCall, seen: Snapshot): EventsReply["challenges"] {
  const { code, game, rules, rated, players } = viewFor(call, seen);
  const from = players[challengerOf(seen.room, call.caller.id)?.seat ?? -1];
  if (!from || from.kind === "computer") return [];
  const expiresAt = pendingChallenge(seen.room)?.expiresAt ?? null;
  const challenger = { name: from.name, kind: from.kind };
  return [{ code, game, rules, rated, challenger, rematch: expiresAt === null, expiresAt }];
}

export const challengeEndpoints = [
  botEvents,
  challenge,
  acceptChallenge,
  declineChallenge,
] as const;
