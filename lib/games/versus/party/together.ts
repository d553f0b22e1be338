// A Party in which everyone is asked at once, and what its host can do to it.
import type { Instant } from "../../game";
import type { DealtQuestion } from "../../questions/kinds";
import { revealMs } from "../../questions/pace";
import { postpone, timerOf, type Round } from "../../questions/round";
import { accept, refuse, type RefusalReason, type Result } from "../../result";
import { advance, firstStanding, openRound, roundNumber, runOut, supply } from "../quiz";
import { isNewSpelling, mode, rescored, type Rounds } from "./marking";
import type { HostAction } from "./schemas";

export type Together = Rounds & {
  /** The question that is shown during the get-ready, before it opens. */
  readonly upcoming?: DealtQuestion;
  readonly pausedAt?: Instant;
  /** The round after which the host last turned to the first places. */
  readonly leadersAfter?: number;
};

const READY = { leastMs: 3000, mostMs: 8000, msForEachCharacter: 35 };
/** A match that waits this long for its host ends, so that its results are kept before the room closes. */
const ABANDONED_AFTER_MS = 12 * 60 * 60 * 1000;

/** A presenter's question is first shown by itself, for about as long as it takes to read. */
export function deal(party: Together, question: DealtQuestion | null, at: Instant): Together {
  const { rules } = party;
  if (!question || !rules.presenter || revealMs(rules) === 0) return open(party, question, at);
  const readingMs = READY.leastMs + READY.msForEachCharacter * question.text.en.length;
  const lastsMs = Math.min(readingMs, READY.mostMs);
  return { ...party, upcoming: question, stage: { name: "ready", since: at, lastsMs } };
}

function open(
  { upcoming, ...party }: Together,
  question: DealtQuestion | null,
  at: Instant,
): Together {
  return supply(mode, party, question, at);
}

/** When the open stage runs out, or Infinity if it waits for the host. */
export function deadlineOf(party: Together): Instant {
  return party.pausedAt === undefined ? timerOf(party) : Infinity;
}

export function nextTimer(party: Together): Instant | null {
  const { stage, pausedAt } = party;
  if (stage.name === "dealing" || stage.name === "no-questions") return null;
  const since = pausedAt ?? (stage.name === "question" ? stage.round.askedAt : stage.since);
  return Math.min(deadlineOf(party), since + ABANDONED_AFTER_MS);
}

export function expire(party: Together): Together {
  const at = nextTimer(party) ?? 0;
  if (at < deadlineOf(party)) return end(party, at);
  return party.upcoming ? open(party, party.upcoming, at) : runOut(mode, party);
}

/** Seats a latecomer, who plays from the next question. Null if there will be none. */
export function arrive(party: Together): Together | null {
  const from = roundNumber(party);
  if (from >= party.rules.rounds) return null;
  return { ...party, standings: [...party.standings, { ...firstStanding(Infinity), from }] };
}

export function direct(
  party: Together,
  action: HostAction,
  at: Instant,
): Result<Together, RefusalReason> {
  switch (action.type) {
    case "pause":
      return accept(party.pausedAt === undefined ? { ...party, pausedAt: at } : party);
    case "resume":
      return accept(resumed(party, at));
    case "next":
      return accept(next(resumed(party, at), at));
    case "skip":
      return accept(skip(resumed(party, at), at));
    case "end":
      return accept(end(party, at));
    case "show-leaders":
      if (party.stage.name !== "reveal" || !party.rules.ranking) return refuse("wrong-phase");
      return accept(showsLeaders(party) ? party : { ...party, leadersAfter: party.played.length });
    case "add-time":
      return addTime(party, 1000 * action.seconds);
    case "accept": {
      const isNew = isNewSpelling([party], action);
      if (!isNew.ok) return isNew;
      return accept(isNew.value ? prolonged(rescored(party, action), at) : party);
    }
  }
}

export function showsLeaders({ stage, leadersAfter, played }: Together): boolean {
  return stage.name === "reveal" && leadersAfter === played.length;
}

/** The paused time is taken off everyone's, so it costs no points for speed. */
function resumed(party: Together, at: Instant): Together {
  const { pausedAt, ...running } = party;
  if (pausedAt === undefined) return party;
  return postpone(running, (start) => Math.min(at, start + at - pausedAt));
}

function close(party: Together, round: Round, at: Instant): Together {
  return advance(mode, party, { ...round, waiting: [] }, at);
}

function next(party: Together, at: Instant): Together {
  const round = openRound(party);
  if (round) return close(party, round, at);
  if (party.upcoming) return open(party, party.upcoming, at);
  return { ...party, stage: { name: "dealing", since: at } };
}

/** Drops the question that is open or about to be. It has no reveal, and counts for nobody. */
function skip(party: Together, at: Instant): Together {
  const asked = party.upcoming ? open(party, party.upcoming, at) : party;
  const round = openRound(asked);
  return round ? close(asked, { ...round, answers: [], isSkipped: true }, at) : next(party, at);
}

/** Ends the match with the scores so far. An open question counts if anyone has answered it. */
function end({ upcoming, pausedAt, ...party }: Together, at: Instant): Together {
  const round = openRound(party);
  const marked = round?.answers.some(Boolean) ? close(party, round, at) : party;
  return { ...marked, isEnded: true, stage: { name: "reveal", since: at } };
}

function addTime(party: Together, ms: number): Result<Together, RefusalReason> {
  const round = openRound(party);
  if (!round || party.rules.secondsPerQuestion === null) return refuse("wrong-phase");
  const waiting = round.waiting.map(({ seat, deadline }) => ({ seat, deadline: deadline + ms }));
  return accept({ ...party, stage: { name: "question", round: { ...round, waiting } } });
}

/** Leaves a whole pause, for everyone to see a change and for the host to accept another spelling. */
function prolonged(party: Together, at: Instant): Together {
  const { stage, rules, pausedAt = at } = party;
  if (stage.name !== "reveal" || stage.lastsMs === undefined) return party;
  const lastsMs = Math.max(stage.lastsMs, pausedAt - stage.since + revealMs(rules));
  return { ...party, stage: { ...stage, lastsMs } };
}
