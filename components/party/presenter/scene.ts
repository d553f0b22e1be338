// What the presenter's view of a room means for their screens.
import { packNameIn } from "@/components/questions/source";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import type { PartyView } from "@/lib/games/versus/party/schemas";
import type { Reveal } from "@/lib/games/versus/schemas";
import type { Command } from "@/lib/rooms/commands";
import type { RoomView } from "@/lib/rooms/view";

/** The one thing that the class is looking at. */
export type Scene =
  | { name: "lobby" }
  /** `question` is missing while it is being dealt. */
  | { name: "ready"; state: PartyView; question: AskedQuestion | undefined }
  | { name: "question"; state: PartyView; question: AskedQuestion }
  | { name: "reveal" | "leaders"; state: PartyView; reveal: Reveal }
  | { name: "podium"; state: PartyView };

/** What going on does. Each is also the key of its button's text. */
export type Way = "start" | "open" | "close" | "leaders" | "next" | "finish" | "resume";

/** The state is not parsed with its schema, because that would make the page load zod. */
function isParty(state: object | null): state is PartyView {
  return state !== null && "leaders" in state;
}

export function partyOf({ state }: RoomView): PartyView | null {
  return isParty(state) ? state : null;
}

export function isRanked({ rules }: RoomView): boolean {
  return rules.ranking !== false;
}

export function sceneOf(view: RoomView): Scene {
  const state = partyOf(view);
  if (!state) return { name: "lobby" };
  if (view.outcome) return { name: "podium", state };
  if (state.question) return { name: "question", state, question: state.question };
  const reveal = state.reveals.at(-1);
  if (view.phase !== "reveal" || !reveal) return { name: "ready", state, question: state.upcoming };
  const name = state.showsLeaders ? "leaders" : "reveal";
  return { name, state, reveal: withoutRemoved(reveal, view) };
}

/** What a removed pupil typed may be why they were removed, so it leaves the screen with them. */
function withoutRemoved(reveal: Reveal, { players }: RoomView): Reveal {
  const marks = reveal.marks.map((mark, seat) =>
    players[seat] ? mark : { ...mark, answer: null, correct: false },
  );
  return { ...reveal, marks };
}

/** Whether the top five follows this scene. A poll changes no place, and the last would spoil the podium. */
export function leadsToLeaders(view: RoomView, scene: Scene): boolean {
  if (scene.name !== "reveal" || !isRanked(view) || isLast(view, scene.state)) return false;
  return (
    scene.reveal.question.type !== "POLL" && scene.state.leaders.some(({ score }) => score > 0)
  );
}

function isLast({ rules }: RoomView, { round }: PartyView): boolean {
  return round >= Number(rules.rounds);
}

/** Null at the podium, where one press too many must not start another match. */
export function wayOn(view: RoomView, scene: Scene): Way | null {
  if (scene.name === "lobby") return "start";
  if (scene.name === "podium") return null;
  if (scene.state.pausedAt !== undefined) return "resume";
  if (scene.name === "ready") return "open";
  if (scene.name === "question") return "close";
  if (leadsToLeaders(view, scene)) return "leaders";
  return isLast(view, scene.state) ? "finish" : "next";
}

export function commandFor(way: Way, { step }: RoomView): Command {
  if (way === "start") return { type: "start" };
  const type = way === "resume" ? way : way === "leaders" ? "show-leaders" : "next";
  return { type: "host", action: { type }, step };
}

/** How many have answered the open question, of those who were asked it and are still playing. */
export function answeredIn({ standings, awaited }: PartyView): { count: number; of: number } {
  const playing = standings.filter(({ out }) => !out);
  const count = playing.filter(({ answered }) => answered).length;
  return { count, of: awaited === undefined ? playing.length : count + awaited };
}

/** The pack's name. A lesson on the built-in questions goes by its code. */
export function titleOf({ rules, code }: RoomView): string {
  return packNameIn(rules) ?? code;
}
