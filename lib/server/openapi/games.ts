import * as z from "zod";
import { FORFEITS, type Game } from "../../games/game";
import { ABORTED } from "../../rooms/match";
import { CLAIM_AFTER_MS } from "../../rooms/room";
import { packRules, roomRules, rulesOf } from "../../rooms/rules";
import { roomView } from "../../rooms/view";
import { GUIDES } from "../games/catalog";
import {
  pascalCase,
  quoted,
  ref,
  type Components,
  type Direction,
  type Schema,
} from "./components";
import type { Sample } from "./sample";

export type Samples = ReadonlyMap<Game, Sample>;

const COMMON_ACTIONS = {
  resign: "Gives up the match.",
  abort: "Calls off a game for two, unless both have moved. The match then counts for nothing.",
  claim: `Wins against a rival who has been away for ${CLAIM_AFTER_MS / 60_000} minutes of their turn.`,
};

/** Adds each game's rules, action, state and view, and the unions of them that routes refer to. */
export function addGames(components: Components, samples: Samples): void {
  const common = roomView.omit({ game: true, phase: true, rules: true, state: true, legal: true });
  components.add("Room", {
    description: "What every game's view has.",
    ...components.of(common, "output"),
  });
  for (const [game, sample] of samples) addGame(components, game, sample);

  const each = (part: string): Schema[] =>
    [...samples.keys()].map(({ id }) => ref(pascalCase(id) + part));
  const shared = Object.entries(COMMON_ACTIONS).map(([type, description]) =>
    components.add(pascalCase(type), {
      description,
      ...components.of(z.object({ type: z.literal(type) }), "input"),
    }),
  );
  components.add("Rules", { anyOf: each("Rules") });
  components.add("Action", { anyOf: [...each("Action"), ...shared] });
  components.add("View", {
    description: "All that one player or spectator may know of a room. `game` tells which it is.",
    ...components.union("game", each("View")),
  });
}

function addGame(components: Components, game: Game, { view, actions }: Sample): void {
  const [name, guide] = [pascalCase(game.id), GUIDES[game.id]];
  const add = (part: string, schema: Schema, ...examples: unknown[]): Schema =>
    components.add(name + part, { ...schema, examples });
  add("RulesInput", rulesFor(components, game, "input"), view.rules);
  const rules = add("Rules", rulesFor(components, game, "output"), view.rules);
  const action = add("Action", components.of(game.action, "input"), ...actions);
  const state = add(
    "State",
    components.of(guide?.state ?? z.looseObject({}), "output"),
    view.state,
  );

  const phases = guide && { enum: ["waiting", ...guide.phases, "finished"] };
  const own: Schema = {
    type: "object",
    required: ["game", "phase", "rules", "state"],
    properties: {
      game: { type: "string", const: game.id },
      phase: { type: "string", ...phases, description: "The phase that the match is in." },
      rules: { ...rules, description: "The rules, with their defaults filled in." },
      state: {
        anyOf: [state, { type: "null" }],
        description: "The game's own view, or null while waiting.",
      },
      legal: {
        type: "array",
        items: action,
        description:
          "With `legal=true`: the actions that this seat may make now. It is never empty while the seat is to act.",
      },
    },
  };
  add("View", { description: aboutGame(game), allOf: [ref("Room"), own] }, view);
}

/** The game's rules and the room's as one flat object, which is easier on clients than an intersection. */
function rulesFor(components: Components, game: Game, io: Direction): Schema {
  const { properties: usual, required } = components.of(roomRules, io);
  const own = components.resolve(components.of(game.rules, io));
  const takesClock = rulesOf(game).safeParse({ clock: { type: "turn", seconds: 30 } }).success;
  const pack = game.questions && components.of(packRules, io).properties;
  const noClock: Schema = { type: "null", description: "Each question has a clock of its own." };
  // Some clients drop a field that can only be null, and then find their own types incomplete.
  const given = required?.filter((key) => takesClock || key !== "clock");
  return {
    type: "object",
    properties: { ...own.properties, ...usual, ...pack, ...(!takesClock && { clock: noClock }) },
    ...(given && { required: [...(own.required ?? []), ...given] }),
  };
}

export function aboutGame({ id, seats: { min, max } }: Game): string {
  const guide = GUIDES[id];
  const endings =
    guide &&
    `An outcome's reason is one of ${quoted([...guide.endings, ...FORFEITS, ...(max === 2 ? [ABORTED] : [])])}.`;
  const players = `For ${min === max ? min : `${min} to ${max}`}.`;
  return [players, guide?.about, endings].filter(Boolean).join(" ");
}
