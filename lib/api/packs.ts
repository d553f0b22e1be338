import * as z from "zod";
import { packQuestion } from "../games/questions/kinds";
import { PACK_LIMITS } from "../games/questions/pack-limits";
import { COLUMN_ROLES, faultInRoles, REPEATABLE_ROLES } from "../questions/packs/roles";
import { oneLine } from "./name";
import { matchSummary } from "./records";

export const sharedPack = z
  .object({
    name: z.string(),
    total: z.int().describe("How many questions the pack has, of every kind."),
    choice: z.int().describe("How many of the pack's questions ask for one of several options."),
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

export const getPackRequest = z.object({
  ids: z.stringbool().optional().describe("With `1`, each question has its `id`, for an edit."),
});

const usable = z
  .record(z.string(), z.int())
  .describe("By game id: how many of the pack's questions that game can ask.");

export const packsReply = z.object({ packs: z.array(ownPack) });
export const savedPackReply = z.object({ pack: ownPack });
export const wholePack = savedPackReply.extend({ questions: z.array(packQuestion) });
export const packReply = wholePack.extend({
  usable,
  url: z
    .string()
    .describe("The page of the pack's link, at an address that other devices can reach."),
});
export const sharedPackReply = z.object({ pack: sharedPack, usable });

export const packResultsReply = z
  .object({
    questions: z
      .array(z.object({ index: z.int(), asked: z.int(), missed: z.int() }))
      .describe(
        "The questions that people have been asked, from the highest share of misses to the lowest. `index` is a question's place in the pack.",
      ),
    matches: z
      .array(matchSummary)
      .describe("The newest finished matches. The pack's maker may open their replays."),
  })
  .meta({ id: "PackResults" });

const PACK_FORMATS = ["csv", "xlsx", "gift", "aiken", "moodle", "opentdb", "json"] as const;

const remark = z.object({ line: z.int(), message: z.string() });

const draft = z
  .object({
    text: z.string(),
    category: z.string(),
    explanation: z.string(),
    seconds: z.number(),
    picture: z.object({ url: z.string(), alt: z.string() }),
    options: z.array(z.string()),
    correct: z.array(z.int()),
    all: z.literal(true),
    poll: z.literal(true),
    order: z.array(z.string()),
    accepted: z.array(z.string()),
    exact: z.literal(true),
    value: z.number(),
    unit: z.string(),
    margin: z.number(),
  })
  .partial()
  .meta({
    id: "PackDraft",
    description:
      "What was understood of a question, in the fields of a pack's question. Any of them may be missing, empty or too long.",
  });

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
      .describe(
        "How many of `questions` come before this one. Only a problem that stands for one question has it.",
      ),
    draft: draft.optional(),
    source: z
      .string()
      .optional()
      .describe("With `before`: the question as the file has it, up to 4,000 characters."),
  })
  .meta({ id: "PackProblem" });

const role = z.enum(COLUMN_ROLES).meta({ id: "ColumnRole" });

const roles = z.array(role).superRefine((given, context) => {
  const fault = faultInRoles(given);
  if (fault === "no-question") context.addIssue("One column must be `question`");
  if (fault === "repeated")
    context.addIssue(`Only these roles may be repeated: ${REPEATABLE_ROLES.join(", ")}`);
});

/** A parameter that holds a list. */
function listOf<Item>(separator: string, item: z.ZodType<Item, string>): z.ZodType<Item[], string> {
  return z
    .string()
    .transform((text) => text.split(separator).map((each) => each.trim()))
    .pipe(z.array(item));
}

const wholeNumber = z
  .string()
  .regex(/^\d{1,7}$/, "Expected a whole number")
  .transform(Number);

export const previewQuery = z.object({
  columns: listOf(";", listOf(",", z.string()).pipe(roles))
    .optional()
    .meta({
      description: `Confirms a table's columns: a role for each, between commas. The roles are ${COLUMN_ROLES.join(", ")}. For sheets that are laid out differently, give a list for each sheet that is read, between semicolons.`,
      examples: ["question,option,option,answer"],
    }),
  header: listOf(",", wholeNumber)
    .optional()
    .describe(
      "The line of a table's header, or 0 if it has none. Give one for all the sheets that are read, or one for each, between commas.",
    ),
  sheets: listOf(",", wholeNumber)
    .optional()
    .describe("The sheets to read, between commas, each by its place in `tables` from 0."),
});

const columns = z.object({
  roles: z.array(role).describe("What each column holds, from left to right."),
  sure: z
    .boolean()
    .describe(
      "Whether the header or `?columns=` settles the roles. If not, they are a best guess.",
    ),
});

const table = columns
  .extend({
    sheet: z.string().optional().describe("The sheet's name, in a workbook."),
    hidden: z.boolean().optional().describe("Whether the workbook hides this sheet."),
    chosen: z
      .boolean()
      .describe(
        "Whether it is one of those to read. Without `?sheets=`, these are the visible sheets that seem to hold questions.",
      ),
    header: z.int().describe("The line of its header, or 0 if it has none."),
    rows: z
      .array(z.object({ line: z.int(), cells: z.array(z.string()) }))
      .describe(
        "Its first rows that have any text, from a little above the header. Each has a cell for each role, and long cells are cut.",
      ),
    rowCount: z.int().describe("How many rows have any text."),
    sample: z
      .array(packQuestion)
      .describe("The first few questions that follow from `roles`, even while they are a guess."),
  })
  .meta({ id: "PackTable" });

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
    columns: columns
      .optional()
      .describe(
        "For a table. While `sure` is false, `questions` is empty: send the file again with `?columns=`. In a workbook, this describes the first chosen sheet that is not sure, or else the first chosen sheet.",
      ),
    tables: z
      .array(table)
      .optional()
      .describe("For a table: the file's one table, or each sheet that has any text."),
  })
  .meta({ id: "PackPreview" });

export type SharedPack = z.infer<typeof sharedPack>;
export type OwnPack = z.infer<typeof ownPack>;
export type PackContent = z.infer<typeof content>;
export type WholePack = z.infer<typeof wholePack>;
export type PackReply = z.infer<typeof packReply>;
export type PackResultsReply = z.infer<typeof packResultsReply>;
export type PackDraft = z.infer<typeof draft>;
export type PreviewReply = z.infer<typeof previewReply>;
export type PreviewTable = z.infer<typeof table>;
/** The query of a preview, as it is sent. */
export type PreviewQuery = z.input<typeof previewQuery>;
/** What a person has settled about a file's tables. */
export type TableChoices = z.output<typeof previewQuery>;
