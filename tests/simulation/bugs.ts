import { vi } from "vitest";
import { arena } from "@/lib/games/arena";
import { fleet } from "@/lib/games/fleet";
import { party } from "@/lib/games/versus/party";
import { trainedY } from "@/lib/games/y/trained";
import * as save from "@/lib/server/records/save";
import { CachedRoom } from "@/lib/server/rooms/cached-room";
import { Searches } from "@/lib/server/rooms/searches";
import { RoomService } from "@/lib/server/rooms/service";
import { Transaction } from "@/lib/server/rooms/transaction";
import { RedisLogs } from "@/lib/server/storage/redis/log";

/** Replaces a method. `instead` is passed the object, the original method, and the arguments. */
function patch(owner, name, instead) {
  const original = owner[name];
  vi.spyOn(owner, name).mockImplementation(function (...args) {
    return instead(this, original.bind(this), ...args);
  });
}

/** A bug that only that game's seeds can meet. */
const inGame = (game, plant) => Object.assign(plant, { game });

const leaking = (game, extra) =>
  inGame(game, () =>
    patch(game, "view", (_, view, state, ...rest) => ({
      ...view(state, ...rest),
      ...extra(state),
    })),
  );

/** Bugs to plant by patching the product, grouped by the rule that must catch each. */
export const BUGS = {
  kept: {
    "a write that lost its race is taken to have won": () =>
      patch(CachedRoom.prototype, "append", async (cached, append, changes) => {
        const lost = !(await append(changes));
        const [{ event, after }] = changes;
        if (lost && event.type === "reacted") cached.take(after, [event]);
        return !lost || event.type === "reacted";
      }),
    "a request that was refused shares the answer of one in its group that was not": () =>
      patch(Transaction.prototype, "run", async (_, run, requests) => {
        const results = await run(requests);
        const accepted = results.find((result, index) => result.ok && requests[index].order);
        return results.map((result) => (result.ok ? result : (accepted ?? result)));
      }),
    "a group is stored event by event, and has won if its first event has": () =>
      patch(RedisLogs.prototype, "append", async (_, append, code, number, events, keepForMs) => {
        const [first, ...rest] = events;
        const outcome = await append(code, number, [first], keepForMs);
        for (const [index, event] of outcome === "written" ? rest.entries() : []) {
          if ((await append(code, number + 1 + index, [event])) !== "written") break;
        }
        return outcome;
      }),
  },
  once: {
    "a repeated request's id is forgotten once another event follows it": () =>
      patch(CachedRoom.prototype, "has", (cached, _, id) => cached.roomAfter(id) === cached.room),
  },
  seat: {
    "a join that lost its race is written again without a second look": () =>
      patch(Transaction.prototype, "catchUp", async (transaction, catchUp) => {
        const { cached, changes } = transaction;
        await catchUp();
        const { event } = changes.find(({ event }) => event.type === "seated") ?? {};
        if (event && !cached.has(event.id)) {
          transaction.add(cached.room, { ...event, at: cached.room.at });
        }
      }),
  },
  secret: {
    "Fleet's view has both fleets": leaking(fleet, ({ sides }) => ({ sides })),
    "the Party's view has everyone's answers": leaking(party, ({ stage }) => ({
      answers: stage.round?.answers,
    })),
    "the Arena's view has the open rounds' explanations": leaking(arena, ({ duels }) => ({
      hints: duels.map(({ stage }) => stage.round?.question.explanation),
    })),
    "the Arena shows everyone seat 0's view": inGame(arena, () =>
      patch(arena, "view", (_, view, state, _seat, locale) => view(state, 0, locale)),
    ),
  },
  recorded: {
    "a match that a due event ends does not join the pending set": () =>
      patch(CachedRoom.prototype, "append", (cached, append, changes) => {
        const { source } = cached;
        if (changes.some(({ event }) => event.type === "expired")) {
          cached.source = { ...source, onMatchEnd: null };
        }
        return append(changes).finally(() => (cached.source = source));
      }),
    "each try at recording a match gives it a new id": () => {
      const ids = new Set();
      const renamed = (played) => {
        const key = played.record.log[0].seed;
        const id = ids.has(key) ? `${played.record.id}-${ids.size}` : played.record.id;
        ids.add(key);
        return { ...played, record: { ...played.record, id } };
      };
      patch(save, "saveMatches", (_, saveMatches, database, finished) =>
        saveMatches(database, finished.map(renamed)),
      );
    },
  },
  ends: {
    "nobody takes up a search that failed, or whose instance crashed": inGame(trainedY, () => {
      patch(Searches.prototype, "dueAt", () => Infinity);
      patch(Searches.prototype, "consider", (_, consider, cached) => {
        if (cached.searchFrom?.at === 0) consider(cached);
      });
    }),
  },
  "no-error": {
    "a stale read after a lost race is taken for a damaged log": () =>
      patch(Transaction.prototype, "catchUp", async (transaction, catchUp) => {
        await catchUp();
        if (transaction.staleReads > 0) throw new Error("The log has a gap");
      }),
  },
  version: {
    "a poll is answered from a cached room that is behind its caller": () =>
      patch(RoomService.prototype, "poll", (service, poll, code, caller, wait) => {
        const since = service.open(code).cached.version < wait.since ? 0 : wait.since;
        return poll(code, caller, { ...wait, since });
      }),
  },
  time: {
    "an event is stamped by its instance's clock alone": () =>
      patch(Transaction.prototype, "add", ({ parts }, add, room, event, after) => {
        const at = event.type === "acted" ? Math.min(event.at, parts.time.now()) : event.at;
        add(room, { ...event, at }, after);
      }),
  },
};
