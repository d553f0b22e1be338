import * as z from "zod";
import { packQuestion } from "../games/questions/kinds";

const PACK_FORMATS = ["csv", "xlsx", "gift", "aiken", "opentdb", "json"] as const;

const remark = z.object({ line: z.int(), message: z.string() });

const problem = remark
  .extend({
    excerpt: z.string().optional().describe("The beginning of the text that was not read."),
    readings: z
      .array(z.object({ way: z.string(), label: z.string(), question: packQuestion }))
      .optional()
      .describe(
        "The questions that an ambiguous text could be, for a person to choose from. A `way`, such as `position` or `decimal-comma`, means the same in every problem.",
      ),
    before: z
      .int()
      .optional()
      .describe("With `readings`: how many of `questions` come before this one."),
  })
  .meta({ id: "PackProblem" });

export const previewReply = z
  .object({
    format: z
      .enum(PACK_FORMATS)
      .nullable()
      .describe("The format, judged from the content. If it is null, a problem says why."),
    name: z.string().optional().describe("The file's own title, if it has one."),
    questions: z.array(packQuestion).describe("The questions, in the file's order."),
    lines: z
      .array(z.int())
      .describe("The line where each question begins, from 1. A sheet's lines are its rows."),
    problems: z
      .array(problem)
      .describe(
        "What could not be read. After 200 problems with no `readings`, a last one counts the rest.",
      ),
    unread: z.int().describe("How many problems have no `readings`, listed or not."),
    notes: z
      .array(remark)
      .describe(
        "What was left out of the questions that were read, such as a picture, or was taken for granted.",
      ),
  })
  .meta({ id: "PackPreview" });

export type PreviewReply = z.infer<typeof previewReply>;
