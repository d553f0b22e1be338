import * as z from "zod";
import { picture } from "../games/questions/kind";
import { questionType } from "../games/questions/kinds";
import { decimal } from "./common";
import { page, pageRequest } from "./records";

const question = z
  .object({
    id: z
      .string()
      .nullable()
      .describe("Its id in its pack, which the rule `only` takes. Null for a built-in question."),
    questionId: z
      .string()
      .optional()
      .describe("For a pack's `TYPED` question: what the host action `accept` takes."),
    type: questionType,
    text: z.string(),
    picture: picture.optional(),
    options: z.array(z.string()).optional().describe("In the order in which they were shown."),
    right: z
      .array(z.string())
      .describe("The right options, order, spellings or number, in words. A poll has none."),
    alsoAccepted: z.array(z.string()).optional().describe("Spellings that the host accepted."),
    explanation: z.string().optional(),
  })
  .meta({ id: "ReportQuestion" });

const answer = z
  .object({
    given: z
      .union([z.array(z.int()), z.number(), z.string()])
      .nullable()
      .describe(
        "Places in `options` from 0, a number, or a typed text. Null if none came in time.",
      ),
    correct: z.boolean().nullable().describe("Null in a poll."),
    points: z.number(),
    credit: z
      .number()
      .optional()
      .describe("For an answer that is partly right: its share of a full mark, from 0 to 1."),
  })
  .meta({ id: "ReportAnswer" });

const player = z
  .object({
    seat: z.int(),
    name: z.string().describe("As the room showed it."),
    score: z.number(),
    correct: z.int().describe("How many answers were right."),
    answers: z
      .array(answer.nullable())
      .describe("One for each question. It is null, and no miss, if this player was not asked."),
  })
  .meta({ id: "ReportPlayer" });

const heading = z.object({
  matchId: z.string(),
  name: z.string().nullable().describe("The pack's name. Null for the built-in questions."),
  closesAt: z.number().nullable().describe("Set for homework."),
  startedAt: z.number(),
  endedAt: z.number().nullable().describe("Null while the match is in play."),
  code: z.string().nullable().describe("The room's code, while the match is in play."),
});

const reportEntry = heading
  .extend({ playerCount: z.int().describe("How many players the report has.") })
  .meta({ id: "ReportEntry" });

export const wholeReport = heading.extend({
  questions: z
    .array(question)
    .describe("In a lesson, those that have closed and were not skipped."),
  players: z.array(player).describe("By seat, without computers or anyone who was removed."),
});

export const reportRequest = z.object({
  format: z.enum(["json", "csv", "xlsx"]).default("json").describe("JSON, or a spreadsheet."),
  from: decimal.pipe(z.int().min(0)).default(0).describe("For JSON: the previous part's `next`."),
  since: decimal
    .pipe(z.int().min(0))
    .optional()
    .describe("For JSON: a `version`. The reply is 204 if the report still has it."),
});

export const reportReply = wholeReport
  .extend({
    version: z.int().describe("It changes with the report, and is 0 once the match has ended."),
    pack: z
      .string()
      .nullable()
      .describe("The pack's link, for the rule `pack`. Null if there is no pack, or no longer."),
    next: z
      .int()
      .nullable()
      .describe(
        "Null, unless the players do not fit in 4.4 MB. It is then the next part's `from`.",
      ),
  })
  .meta({ id: "Report" });

export const reportsRequest = pageRequest.extend({
  pack: z.guid().optional().describe("Lists only the reports of the pack with this id."),
});
export const reportsReply = page.extend({ reports: z.array(reportEntry) });

export const ownAnswers = heading
  .extend({
    questions: z.array(question).describe("While the match is in play, only the caller's own."),
    player,
  })
  .meta({ id: "OwnAnswers" });

export type ReportQuestion = z.infer<typeof question>;
export type ReportAnswer = z.infer<typeof answer>;
export type ReportPlayer = z.infer<typeof player>;
export type ReportHeading = z.infer<typeof heading>;
export type ReportEntry = z.infer<typeof reportEntry>;
export type WholeReport = z.infer<typeof wholeReport>;
export type ReportReply = z.infer<typeof reportReply>;
export type ReportsRequest = z.infer<typeof reportsRequest>;
export type OwnAnswers = z.infer<typeof ownAnswers>;
