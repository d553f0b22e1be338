import * as z from "zod";
import {
  boardsReply,
  historyReply,
  historyRequest,
  leaderboardReply,
  leaderboardRequest,
  profileReply,
  statsReply,
} from "../../api/records";
import { accept, refuse } from "../../games/result";
import { PLAYER_WITH_DATABASE, VISITOR_WITH_DATABASE } from "../accounts/access";
import { endpoint, PLAYER, PUBLIC } from "../http/endpoint";
import { playerOf } from "../identity/tokens";
import { historyOf, publicPlayer } from "../records/history";
import { pageOf } from "../records/paging";
import { chartsOf } from "../records/ratings";
import { boardsIn, leadersOf, weekOf } from "../records/standings";
import { statsOf, recordEndedMatches } from "./record-access";

const myStats = endpoint({
  name: "getMyStats",
  summary: "Get the caller's statistics and ratings",
  method: "GET",
  path: "/api/me/stats",
  access: PLAYER,
  input: z.object({}),
  output: statsReply,
  run: async (_, call) => accept(await statsOf(call, call.caller.id)),
});

const myHistory = endpoint({
  name: "listMyMatches",
  summary: "Page through the caller's matches",
  method: "GET",
  path: "/api/me/history",
  access: PLAYER_WITH_DATABASE,
  input: historyRequest,
  output: historyReply,
  async run(filters, call) {
    await recordEndedMatches(call);
    const found = await call.database.query((db) => historyOf(db, call.caller.id, filters));
    const { entries, next } = pageOf(found, filters.limit);
    return accept({ matches: entries.map(({ match }) => match), next });
  },
});

/** The profile of an account or a bot is public. A guest's is shown only to that guest. */
const profile = endpoint({
  name: "getProfile",
  summary: "Get an account's or a bot's profile",
  errors: ["player-not-found"],
  method: "GET",
  path: "/api/players/{id}",
  access: VISITOR_WITH_DATABASE,
  input: z.object({}),
  output: profileReply,
  async run(_, call) {
    const { database, caller, params } = call;
    const known = await database.query((db) => publicPlayer(db, params.id ?? ""));
    const own = caller?.kind === "guest" &&
      caller.id === params.id && { ...playerOf(caller), since: null };
    const player = known ?? own;
    if (!player) return refuse("player-not-found");
    const record = await statsOf(call, player.id);
    const charts = await database.query((db) =>
      chartsOf(db, player.id, Object.keys(record.ratings)),
    );
    return accept({ player, ...record, charts });
  },
});

const boards = endpoint({
  name: "listLeaderboards",
  summary: "List the leaderboards",
  method: "GET",
  path: "/api/leaderboards",
  access: PUBLIC,
  input: z.object({}),
  output: boardsReply,
  run: async (_, { app }) => accept({ boards: boardsIn(app.catalog) }),
});

const leaderboard = endpoint({
  name: "getLeaderboard",
  summary: "Get a leaderboard",
  errors: ["board-not-found"],
  method: "GET",
  path: "/api/leaderboards/{board}",
  access: VISITOR_WITH_DATABASE,
  input: leaderboardRequest,
  output: leaderboardReply,
  async run({ period }, call) {
    const { app, database, caller, params } = call;
    const board = boardsIn(app.catalog).find(({ id }) => id === params.board);
    if (!board) return refuse("board-not-found");
    await recordEndedMatches(call);
    const shown = { board, since: period === "weekly" ? weekOf(app.time.now()) : null };
    return accept({
      ...shown,
      ...(await database.query((db) => leadersOf(db, shown, caller?.id ?? null))),
    });
  },
});

export const statsEndpoints = [myStats, myHistory, profile, boards, leaderboard] as const;
