import { moveRequest, viewReply } from "../../../api/rooms";
import { fleetView, target, proposedPlacements, shot } from "../../../games/fleet/schemas";
import { accept } from "../../../games/result";
import { TURN_ERRORS } from "../../endpoints/errors";
import { send } from "../../endpoints/room-access";
import { viewAnswer, viewFor } from "../../endpoints/room-views";
import { endpoint, PLAYER } from "../../http/endpoint";

const place = endpoint({
  name: "placeFleet",
  summary: "Short for Fleet's place action",
  errors: [...TURN_ERRORS, "invalid-fleet"],
  method: "POST",
  path: "/api/room/place",
  access: PLAYER,
  input: moveRequest.extend({ placements: proposedPlacements }),
  output: viewReply,
  async run({ placements, step, ...room }, call) {
    const action = { type: "place", placements };
    return viewAnswer(call, await send(call, room, { type: "act", action, step }));
  },
});

const shoot = endpoint({
  name: "shoot",
  summary: "Short for Fleet's shoot action, with its result",
  errors: [...TURN_ERRORS, "cell-already-shot", "wrong-shot-count"],
  method: "POST",
  path: "/api/room/shoot",
  access: PLAYER,
  input: moveRequest.extend({ cell: target }),
  output: viewReply.extend({
    result: shot
      .nullable()
      .describe(
        "The shot. It is null only if the request's `id` was first used for another action.",
      ),
  }),
  async run({ cell, step, ...room }, call) {
    const action = { type: "shoot", cell };
    const seen = await send(call, room, { type: "act", action, step });
    if (!seen.ok) return seen;
    // `effect` is the room just after this shot, so a retry is told of it and not of a later one.
    const { state } = viewFor(call, { ...seen.value, room: seen.value.effect() });
    const result = fleetView.safeParse(state).data?.shotsFired.at(-1) ?? null;
    return accept({ view: viewFor(call, seen.value), result });
  },
});

export const fleetEndpoints = [place, shoot] as const;
