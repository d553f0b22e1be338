import type { Forfeit, Instant, Move, Outcome, Seat, Setup } from "../game";
import { TECHNICAL_TOPICS } from "../questions/dealing";
import { pause, postpone, timerOf } from "../questions/round";
import { pick, seededRandom, type Random, type Seed } from "../random";
import { accept, refuse, type RefusalReason, type Result } from "../result";
import {
  newDraft,
  openPick,
  pickForTheRest,
  takePick,
  yetToPick,
  type Draft,
  type PickAction,
} from "./draft";
import { fighterIn, resultOf, type Duel, type Fighter } from "./duel";
import { act, runOut, skipRound } from "./fight";
import { LANES, SEATS_OF, teamOf, TEAMS, type Lane, type Team, type Topic } from "./names";
import type { ArenaRules } from "./rules";
import type { ArenaAction } from "./schemas";

const LANES_TO_WIN = 2;

export type Arena = {
  readonly rules: ArenaRules;
  readonly seed: Seed;
  readonly topics: Readonly<Record<Lane, Topic>>;
  readonly draft: Draft;
  /** Empty until all six have locked a lane. Then there is one for each lane. */
  readonly duels: readonly Duel[];
  readonly outOfQuestions: boolean;
};

export function newArena(rules: ArenaRules, { seed, at }: Setup): Arena {
  const topics = drawTopics(rules, seededRandom(seed, "topics"));
  return { rules, seed, topics, draft: newDraft(at), duels: [], outOfQuestions: false };
}

export function lanesWon({ duels }: Arena, team: Team): number {
  return duels.map(resultOf).filter((result) => result && teamOf(result.winner) === team).length;
}

export function outcomeOf(arena: Arena): Outcome | null {
  if (arena.outOfQuestions) return { winners: [], reason: "no-questions" };
  const team = TEAMS.find((each) => lanesWon(arena, each) >= LANES_TO_WIN);
  return team ? { winners: [...SEATS_OF[team]], reason: "lanes" } : null;
}

/** The duels that are still being fought. The end of the match cancels any that remain. */
export function liveDuels(arena: Arena): Duel[] {
  return outcomeOf(arena) ? [] : arena.duels.filter((duel) => !resultOf(duel));
}

export function liveDuelOf(arena: Arena, seat: Seat | null): Duel | undefined {
  return liveDuels(arena).find((duel) => fighterIn(duel, seat));
}

export function phaseOf(arena: Arena): "duckies" | "lanes" | "reveal" | "duels" {
  const type = openPick(arena.draft);
  if (type) return `${type}s`;
  const hasBegun = arena.duels.some(({ stage, fought }) => stage.name !== "reveal" || fought[0]);
  return hasBegun ? "duels" : "reveal";
}

export function withDuel(arena: Arena, next: Duel): Arena {
  return { ...arena, duels: arena.duels.map((duel) => (duel.lane === next.lane ? next : duel)) };
}

export function play(
  arena: Arena,
  { seat, action, at }: Move<ArenaAction>,
): Result<Arena, RefusalReason> {
  if (action.type === "duckie" || action.type === "lane") {
    const draft = takePick(arena.draft, { seat, action, at });
    return draft.ok ? accept(withDraft(arena, draft.value)) : draft;
  }
  const duel = liveDuelOf(arena, seat);
  const next = duel ? act(duel, { seat, action, at }) : refuse("wrong-phase");
  return next.ok ? accept(withDuel(arena, next.value)) : next;
}

/** A forfeit loses only that seat's lane, and changes nothing if its duel is over. */
export function giveUp(arena: Arena, seat: Seat, reason: Forfeit): Arena {
  const duel = liveDuelOf(arena, seat);
  return duel ? withDuel(arena, { ...duel, gaveUp: { seat, reason } }) : arena;
}

/** When the open pick or the first lane's timer runs out, or Infinity if nothing is timed. */
export function nextTimer(arena: Arena): Instant {
  const { draft, rules } = arena;
  if (openPick(draft)) return draft.since + Math.round(rules.pickSeconds * 1000);
  return Math.min(...liveDuels(arena).map(timerOf));
}

/** Lanes that run out in the same instant are all settled, even if two of them decide the match. */
export function expireTimers(arena: Arena): Arena {
  const at = nextTimer(arena);
  const type = openPick(arena.draft);
  if (type) return closePick(arena, type, at);
  return liveDuels(arena)
    .filter((duel) => timerOf(duel) === at)
    .map(runOut)
    .reduce(withDuel, arena);
}

export function postponeTimers(arena: Arena, later: (start: Instant) => Instant): Arena {
  const { draft } = arena;
  if (openPick(draft)) {
    const postponed = { ...draft, since: later(draft.since), lastPickAt: later(draft.lastPickAt) };
    return { ...arena, draft: postponed };
  }
  return liveDuels(arena)
    .map((duel) => postpone(duel, later))
    .reduce(withDuel, arena);
}

/** Closes the open pick, or any lane's round, once everyone who is there has acted in it. */
export function skipAbsent(arena: Arena, absent: readonly Seat[], at: Instant): Arena {
  const type = openPick(arena.draft);
  if (type) {
    const awaitsOnlyAbsent = yetToPick(arena.draft).every((seat) => absent.includes(seat));
    return awaitsOnlyAbsent ? closePick(arena, type, at) : arena;
  }
  return liveDuels(arena)
    .flatMap((duel) => skipRound(duel, absent, at) ?? [])
    .reduce(withDuel, arena);
}

function closePick(arena: Arena, type: PickAction["type"], at: Instant): Arena {
  return withDraft(arena, pickForTheRest(arena.draft, at, seededRandom(arena.seed, type)));
}

function withDraft(arena: Arena, draft: Draft): Arena {
  const { rules, seed } = arena;
  if (openPick(draft)) return { ...arena, draft };
  const duels = LANES.map((lane): Duel => ({
    rules,
    seed,
    lane,
    fighters: [fighterFor(draft, "BLUE", lane), fighterFor(draft, "RED", lane)],
    fought: [],
    stage: pause(rules, draft.since),
    gaveUp: null,
  }));
  return { ...arena, draft, duels };
}

function fighterFor({ picks }: Draft, team: Team, lane: Lane): Fighter {
  for (const seat of SEATS_OF[team]) {
    const own = picks[seat];
    if (own?.duckie && own.lane === lane) return { seat, duckie: own.duckie };
  }
  throw new Error(`${team} has nobody in ${lane}`);
}

function drawTopics(rules: ArenaRules, random: Random): Record<Lane, Topic> {
  const taken = new Set<string>(rules.topics);
  const topicOf = (lane: Lane): Topic => {
    const chosen = rules.topics[LANES.indexOf(lane)] ?? "any";
    const free = TECHNICAL_TOPICS.filter((topic) => !taken.has(topic));
    const topic = chosen === "any" ? pick(free, random) : chosen;
    taken.add(topic);
    return topic;
  };
  return { TOP: topicOf("TOP"), MID: topicOf("MID"), BOTTOM: topicOf("BOTTOM") };
}
