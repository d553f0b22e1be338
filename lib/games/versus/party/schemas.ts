import * as z from "zod";
import { sentId } from "../../questions/kind";
import { answerAction, askedQuestion } from "../../questions/kinds";
import { typedText } from "../../questions/typed";
import { mark, quizView } from "../schemas";

const goOn = z.object({ type: z.literal("next") }).meta({
  id: "GoOn",
  description:
    'With `pace: "own"` and a timer, it asks for the next question, and starts its time.',
});

export const partyAction = z.union([answerAction, goOn]);

export const hostAction = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["next", "skip", "pause", "resume", "end"]) }),
  z
    .object({ type: z.literal("show-leaders") })
    .describe("In a reveal, turns the presenter's screens to the first places."),
  z.object({ type: z.literal("add-time"), seconds: z.int().min(1).max(600).default(15) }),
  z.object({ type: z.literal("accept"), questionId: sentId, text: typedText }),
]);

const place = z.int().describe("From 1. Those who tie share one.");

const own = z
  .object({
    score: z.number().nullable().describe("Null while the answers are kept for the close."),
    streak: z.int().nullable().describe("Right answers in a row."),
    correct: z.int().nullable().describe("How many answers were right."),
    place: place.nullable().describe("Null where the ranking is hidden."),
    of: z.int().nullable().describe("How many players are ranked."),
    team: z.int().optional().describe("From 0."),
    from: z.int().describe("The first round that this player is asked. A latecomer's is after 1."),
    done: z.int().describe("How many rounds have closed for this player."),
    mark: mark
      .nullable()
      .describe("How the last round that closed went, if this player was asked."),
    out: z.boolean().describe("They resigned or left."),
  })
  .meta({ id: "OwnStanding" });

const leader = z
  .object({
    seat: z.int().describe("Whose place it is."),
    place,
    score: z.number().describe("Points so far."),
  })
  .meta({ id: "Leader" });

const team = z
  .object({
    team: z.int().describe("From 0. A seat's team is its number modulo `teams`."),
    place,
    score: z.number().describe("The average of its members' scores."),
    size: z.int().describe("How many members it has."),
  })
  .meta({ id: "TeamStanding" });

export const partyView = quizView.extend({
  upcoming: askedQuestion
    .optional()
    .describe("In the phase `ready`: the question that is about to open, without its options."),
  pausedAt: z.number().optional().describe("Set while the host has paused the match."),
  skipped: z.boolean().optional().describe("The host skipped the last round, so it has no reveal."),
  showsLeaders: z.boolean().optional().describe("Set from `show-leaders` until the reveal ends."),
  own: own.nullable().describe("The viewer's own standing, or null for someone who does not play."),
  leaders: z.array(leader).describe("The first five players, best first."),
  teams: z.array(team).optional().describe("Best first."),
  awaited: z
    .int()
    .optional()
    .describe("In a presented round: how many have yet to answer. A latecomer is not awaited."),
  totals: z
    .object({
      answers: z.int().describe("How many answers were marked."),
      right: z.int().describe("How many of those were right."),
    })
    .optional()
    .describe(
      "Once a presented match is over: how many answers were given, polls aside, and how many were right.",
    ),
  progress: z
    .array(z.int())
    .optional()
    .describe('With `pace: "own"`, for the presenter: by seat, how many questions are done.'),
});

export type PartyAction = z.infer<typeof partyAction>;
export type HostAction = z.infer<typeof hostAction>;
export type PartyView = z.infer<typeof partyView>;
