import { challengeRequest, declineRequest } from "../../api/bots";
import { enteredReply, roomRequest, viewReply } from "../../api/rooms";
import { LEVELS, type Level } from "../../games/game";
import { refuse } from "../../games/result";
import { BOT } from "../accounts/access";
import { findBot } from "../bots/store";
import { endpoint, VISITOR, wrongField } from "../http/endpoint";
import { LIMITS } from "../limits";
import { strangersClock } from "../rooms/quick";
import type { RoomPlan } from "../rooms/service";
import { openRoom, readPlan } from "./opening";
import { BY_CODE, PACKED } from "./refusals";
import { send, viewAnswer } from "./room-access";

const challenge = endpoint({
  name: "challenge",
  summary: "Challenge a bot or a built-in level",
  errors: ["rival-not-found", "bot-busy", ...PACKED],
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
    // A bot's poll would never ask it to start, so the match must start when its rival sits.
    const others = caller?.kind === "bot" && autoStart ? free - 1 : 0;
    return openRoom(call, { ...filled(others, "medium"), challenged }, wanted);
  },
});

const acceptChallenge = endpoint({
  name: "acceptChallenge",
  summary: "Accept a challenge or a rematch",
  errors: [...BY_CODE, "no-challenge", "room-full", "wrong-phase"],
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
  errors: [...BY_CODE, "no-challenge"],
  method: "POST",
  path: "/api/challenge/decline",
  access: BOT,
  input: declineRequest,
  output: viewReply,
  run: async ({ reason, ...room }, call) =>
    viewAnswer(call, await send(call, room, { type: "decline", reason })),
});

export const challengeEndpoints = [challenge, acceptChallenge, declineChallenge] as const;
