import * as z from "zod";
import { packQuestion } from "../games/questions/kinds";
import { PACK_LIMITS } from "../games/questions/pack-limits";
import { oneLine } from "./name";
import { matchSummary } from "./records";

export const sharedPack = z
  .object({
    name: z.string(),
    total: z.int().describe("How many questions the pack has, of every kind."),
    choice: z.int().describe("How many of the pack's questions have options."),
    number: z.int().describe("How many of the pack's questions ask for a number."),
  })
  .meta({ id: "SharedPack", description: "What anyone with a pack's link may know of it." });

const ownPack = sharedPack
  .extend({
    id: z.string(),
    link: z
      .string()
      .describe("Lets anyone play the pack, as the rule `pack`. Its page is `/p/LINK`."),
    revision: z.string().describe("An id that changes with every edit."),
    bytes: z.int().describe("How much of its maker's quota the pack takes."),
    savedAt: z.number(),
  })
  .meta({ id: "Pack" });

const content = z.object({
  name: z
    .string()
    .overwrite(oneLine)
    .min(1)
    .max(PACK_LIMITS.name)
    .meta({ description: "The pack's name.", examples: ["Rivers"] }),
  questions: z
    .array(packQuestion)
    .min(1)
    .max(PACK_LIMITS.questions)
    .meta({
      description: "The questions, as a preview gives them.",
      examples: [[{ text: "Which is longer?", options: ["Nile", "Ebro"], correct: [0] }]],
    }),
});

export const createPackRequest = content.extend({
  id: z
    .string()
    .min(1)
    .max(64)
    .optional()
    .describe("Any text. A retry with the same id makes no second pack."),
});
export const editPackRequest = content.extend({
  revision: z
    .string()
    .max(64)
    .optional()
    .describe("The revision that was edited. If there is a newer one, the edit is `pack-changed`."),
});

export const packsReply = z.object({ packs: z.array(ownPack) });
export const savedPackReply = z.object({ pack: ownPack });
export const wholePack = savedPackReply.extend({ questions: z.array(packQuestion) });
export const packReply = wholePack.extend({
  url: z
    .string()
    .describe("The page of the pack's link, at an address that other devices can reach."),
});
export const sharedPackReply = z.object({ pack: sharedPack });

export const packResultsReply = z
  .object({
    questions: z
      .array(z.object({ index: z.int(), asked: z.int(), missed: z.int() }))
      .describe(
        "The questions that people have been asked, the most missed first. `index` is a question's place in the pack.",
      ),
    matches: z
      .array(matchSummary)
      .describe("The newest finished matches. The pack's maker may open their replays."),
  })
  .meta({ id: "PackResults" });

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

export type SharedPack = z.infer<typeof sharedPack>;
export type OwnPack = z.infer<typeof ownPack>;
export type PackContent = z.infer<typeof content>;
export type WholePack = z.infer<typeof wholePack>;
export type PackReply = z.infer<typeof packReply>;
export type PackResultsReply = z.infer<typeof packResultsReply>;
export type PreviewReply = z.infer<typeof previewReply>;
