// Answering a request with a room's view. Turning views into JSON is the largest single cost of a move,
// so nothing that two replies have in common is serialised twice.
import type { ViewReply } from "../../api/rooms";
import type { Instant } from "../../games/game";
import { accept } from "../../games/result";
import {
  belongsTo,
  findKnown,
  findPresenter,
  wasRemoved,
  wasReplaced,
  type Room,
} from "../../rooms/room";
import type { RoomView } from "../../rooms/view";
import type { Answer, Call, Failure } from "../http/endpoint";
import { JsonText } from "../json-text";
import { oncePer } from "../once";
import type { Snapshot } from "../rooms/cached-room";
import type { PollResult } from "../rooms/poll";
import { viewSnapshot } from "../rooms/view";

export function viewFor({ app, caller, locale, query }: Call, snapshot: Snapshot): RoomView {
  const { room } = snapshot;
  const viewer =
    (findKnown(room, caller)?.player ?? findPresenter(room, caller) ?? caller)?.id ?? null;
  return viewSnapshot(snapshot, { viewer, locale, now: app.time.now(), legal: wantsLegal(query) });
}

function wantsLegal(query: URLSearchParams): boolean {
  return ["1", "true"].includes(query.get("legal") ?? "");
}

export function viewAnswer(call: Call, seen: PollResult | Failure): Answer<ViewReply> {
  return seen.ok ? accept(seen.value && serialise(viewFor(call, seen.value))) : seen;
}

/** A view has the server's time in it, so spectators share one for only this long. */
const SHARED_FOR_MS = 100;

const sharedViewsOf = oncePer<Room, Map<string, { at: Instant; reply: JsonText<ViewReply> }>>(
  () => new Map(),
);

/** The reply to a held poll. All the spectators of a room get the same one. */
export function pollAnswer(call: Call, seen: PollResult | Failure): Answer<ViewReply> {
  if (!seen.ok || !seen.value) return viewAnswer(call, seen);
  const { room } = seen.value;
  const isKnown = [belongsTo, wasRemoved, wasReplaced].some((is) => is(room, call.caller));
  if (isKnown) return viewAnswer(call, seen);
  const shared = sharedViewsOf(room);
  const [kind, at] = [`${call.locale} ${wantsLegal(call.query)}`, call.app.time.now()];
  const known = shared.get(kind);
  if (known && Math.abs(at - known.at) < SHARED_FOR_MS) return accept(known.reply);
  const reply = serialise(viewFor(call, seen.value));
  shared.set(kind, { at, reply });
  return accept(reply);
}

/** A game's state never changes in place, so the same list always has the same JSON. */
const jsonOfList = oncePer((list: unknown[]) => JSON.stringify(list));

/**
 * The same as `JSON.stringify({ view })`, with the state last. Most of a view is the lists in its state,
 * such as each side's shots, and those are shared with the rival's view and with the one before.
 */
function serialise(view: RoomView): JsonText<ViewReply> {
  if (!view.state) return new JsonText(JSON.stringify({ view }));
  let fields = "";
  for (const [name, value] of Object.entries(view.state)) {
    const json = Array.isArray(value) ? jsonOfList(value) : JSON.stringify(value);
    if (value !== undefined) fields += `${fields && ","}"${name}":${json}`;
  }
  const rest = JSON.stringify({ ...view, state: undefined }).slice(0, -1);
  return new JsonText(`{"view":${rest},"state":{${fields}}}}`);
}
